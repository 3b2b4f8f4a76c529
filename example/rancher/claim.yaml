apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: edge, namespace: team-a}
spec:
  provider: rancher
  region: fra1
  version: v1.34.2+rke2r1
  rancher:
    driver: digitalocean
    cloudCredential: {secretName: do-token}
  nodePools:  # A control-plane pool is added.
    - {name: system, size: small, count: 2}
    - {name: web, size: medium, count: 3, labels: {tier: web}}
