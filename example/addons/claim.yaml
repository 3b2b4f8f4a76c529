apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: platform, namespace: team-a}
spec:
  provider: digitalocean
  region: fra1
  version: "1.34"
  nodePools:
    - {name: system, size: medium, count: 3}
  addons:
    etcd:
      - {name: cache, namespace: data, size: 3, storage: {size: 10Gi}}
    razee:
      clusterDisplayName: Team A platform
      features: {registration: true}
    helm:
      - name: gitops
        chart: {repository: "https://charts.example.com", name: agent, version: 2.4.0}
        values: {replicas: 2}
        valuesFrom: [{secretKeyRef: {name: gitops-values}}]
