apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: ledger, namespace: team-a}
spec:
  provider: gkeOnAzure
  region: us-west1
  version: 1.34.6-gke.200
  highAvailability: true
  tags: [env:prod]
  gkeOnAzure:
    project: acme-prod
    projectNumber: "123456789012"
    azureRegion: westus2
    tenantID: 11111111-1111-1111-1111-111111111111
    applicationID: 22222222-2222-2222-2222-222222222222
    adminUsers: [ops@example.com]
    subnetID: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    sshPublicKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
    proxy:
      resourceGroupID: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes
      secretID: https://vault.example.com/secrets/proxy/1
    controlPlane: {vmSize: Standard_DS3_v2, mainVolumeGiB: 32}
  nodePools:
    - {name: system, size: small, count: 2}
    - name: web
      machineType: Standard_F8s_v2
      autoscaling: {min: 1, max: 5}
      zones: ["2"]
      diskGiB: 64
      labels: {tier: web}
      gkeOnAzure:
        subnetID: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/web
        maxPodsPerNode: 64
        autoRepair: false
        tags: {Owner: Team A}
        annotations: {example.com/purpose: storefront}
