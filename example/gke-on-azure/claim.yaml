apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: billing, namespace: team-a}
spec:
  provider: gkeOnAzure
  region: us-west1
  version: 1.34.6-gke.200
  gkeOnAzure:
    project: acme-prod
    existingCluster: {name: anthos}
    subnetID: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    sshPublicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
  nodePools:
    - {name: system, size: small, count: 2}
    - {name: web, size: medium, autoscaling: {min: 2, max: 10}, labels: {tier: web}}
    - {name: jobs, size: large, count: 1, zones: ["2"]}
