apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesClusterClaim
metadata: {name: blog, namespace: team-a}
spec:
  provider: digitalocean
  region: ams3
  version: "1.34"
  nodePools:
    - {name: main, size: small, count: 2}
  writeConnectionSecretToRef: {name: blog-connection}
