# Written by `make generate`. Do not edit.
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: XKubernetesCluster
metadata:
  name: blog-simulated
  uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  provider: digitalocean
  region: ams3
  version: '1.34'
  nodePools:
  - name: main
    size: small
    count: 2
  writeConnectionSecretToRef:
    name: blog-connection
  claimRef:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesClusterClaim
    namespace: team-a
    name: blog
