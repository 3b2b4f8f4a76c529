# The Input beside this file supplies the provider, the version, the project and high availability.
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: search, namespace: team-a}
spec:
  region: europe-west1
  nodePools: [{name: main, size: xlarge, count: 3}]
