# Pools in containerazure.gcp.upbound.io/v1beta1, the cluster-scoped API of provider-gcp up to v2.
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesClusterClaim
metadata: {name: by-labels, namespace: team-a}
spec:
  provider: gkeOnAzure
  region: us-west1
  version: "1.34"
  gkeOnAzure:
    project: acme-prod
    existingCluster: {matchLabels: {purpose: shared}}
    subnetID: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    sshPublicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
  nodePools: [{name: web, size: medium, autoscaling: {min: 1, max: 3}}]
---
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesClusterClaim
metadata: {name: by-id, namespace: team-a}
spec:
  provider: gkeOnAzure
  region: us-west1
  version: "1.34"
  gkeOnAzure:
    project: acme-prod
    existingCluster: {id: anthos}
    subnetID: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    sshPublicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
  nodePools: [{name: web, size: medium, autoscaling: {min: 1, max: 3}}]
