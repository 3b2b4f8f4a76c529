# Written by `make generate`. Do not edit.
apiVersion: containerazure.gcp.m.upbound.io/v1beta1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/accepted: '{"machines":{"jobs":["large","Standard_D8s_v3",100],"system":["small","Standard_D2s_v3",50],"web":["medium","Standard_D4s_v3",100]},"spec":{"gkeOnAzure":{"existingCluster":{"name":"anthos"},"project":"acme-prod","sshPublicKey":"ssh-rsa
      AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com","subnetID":"/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes"},"nodePools":[{"count":1,"name":"jobs","size":"large","zones":["2"]},{"count":2,"name":"system","size":"small"},{"autoscaling":{"max":10,"min":2},"labels":{"tier":"web"},"name":"web","size":"medium"}],"provider":"gkeOnAzure","region":"us-west1","version":"1.34.6-gke.200"}}'
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/billing","created":true,"recorded":true,"stem":"billing-26bc4a65"}'
    crossplane.io/external-name: jobs-a51918e1
    crossplane.io/composition-resource-name: gkeOnAzure/pool/jobs
  labels:
    cluster.fn.crossplane.io/claim: billing
  name: billing-26bc4a65-jobs
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: billing
    uid: 92a784da-5949-5c23-a7dc-60c8235fc8a0
spec:
  forProvider:
    autoscaling:
      maxNodeCount: 1
      minNodeCount: 1
    azureAvailabilityZone: '2'
    clusterRef:
      name: anthos
    config:
      rootVolume:
        sizeGib: 100
      sshConfig:
        authorizedKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
      vmSize: Standard_D8s_v3
    location: us-west1
    management:
      autoRepair: true
    maxPodsConstraint:
      maxPodsPerNode: 110
    project: acme-prod
    subnetId: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    version: 1.34.6-gke.200
    cluster: simulated-cluster
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: Available
    lastTransitionTime: '2000-01-01T00:00:00Z'
  - type: Synced
    status: 'True'
    reason: ReconcileSuccess
    lastTransitionTime: '2000-01-01T00:00:00Z'
  atProvider:
    id: jobs-a51918e1
    autoscaling:
      maxNodeCount: 1
      minNodeCount: 1
    azureAvailabilityZone: '2'
    config:
      rootVolume:
        sizeGib: 100
      sshConfig:
        authorizedKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
      vmSize: Standard_D8s_v3
    location: us-west1
    management:
      autoRepair: true
    maxPodsConstraint:
      maxPodsPerNode: 110
    project: acme-prod
    subnetId: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    version: 1.34.6-gke.200
    cluster: simulated-cluster
    state: RUNNING
---
apiVersion: containerazure.gcp.m.upbound.io/v1beta1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/billing","created":true,"stem":"billing-26bc4a65"}'
    crossplane.io/external-name: system-9865cb64
    crossplane.io/composition-resource-name: gkeOnAzure/pool/system
  labels:
    cluster.fn.crossplane.io/claim: billing
  name: billing-26bc4a65-system
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: billing
    uid: 92a784da-5949-5c23-a7dc-60c8235fc8a0
spec:
  forProvider:
    autoscaling:
      maxNodeCount: 2
      minNodeCount: 2
    azureAvailabilityZone: '1'
    clusterRef:
      name: anthos
    config:
      rootVolume:
        sizeGib: 50
      sshConfig:
        authorizedKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
      vmSize: Standard_D2s_v3
    location: us-west1
    management:
      autoRepair: true
    maxPodsConstraint:
      maxPodsPerNode: 110
    project: acme-prod
    subnetId: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    version: 1.34.6-gke.200
    cluster: simulated-cluster
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: Available
    lastTransitionTime: '2000-01-01T00:00:00Z'
  - type: Synced
    status: 'True'
    reason: ReconcileSuccess
    lastTransitionTime: '2000-01-01T00:00:00Z'
  atProvider:
    id: system-9865cb64
    autoscaling:
      maxNodeCount: 2
      minNodeCount: 2
    azureAvailabilityZone: '1'
    config:
      rootVolume:
        sizeGib: 50
      sshConfig:
        authorizedKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
      vmSize: Standard_D2s_v3
    location: us-west1
    management:
      autoRepair: true
    maxPodsConstraint:
      maxPodsPerNode: 110
    project: acme-prod
    subnetId: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    version: 1.34.6-gke.200
    cluster: simulated-cluster
    state: RUNNING
---
apiVersion: containerazure.gcp.m.upbound.io/v1beta1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/billing","created":true,"stem":"billing-26bc4a65"}'
    crossplane.io/external-name: web-e919bb63
    crossplane.io/composition-resource-name: gkeOnAzure/pool/web
  labels:
    cluster.fn.crossplane.io/claim: billing
  name: billing-26bc4a65-web
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: billing
    uid: 92a784da-5949-5c23-a7dc-60c8235fc8a0
spec:
  forProvider:
    autoscaling:
      maxNodeCount: 10
      minNodeCount: 2
    azureAvailabilityZone: '1'
    clusterRef:
      name: anthos
    config:
      labels:
        tier: web
      rootVolume:
        sizeGib: 100
      sshConfig:
        authorizedKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
      vmSize: Standard_D4s_v3
    location: us-west1
    management:
      autoRepair: true
    maxPodsConstraint:
      maxPodsPerNode: 110
    project: acme-prod
    subnetId: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    version: 1.34.6-gke.200
    cluster: simulated-cluster
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: Available
    lastTransitionTime: '2000-01-01T00:00:00Z'
  - type: Synced
    status: 'True'
    reason: ReconcileSuccess
    lastTransitionTime: '2000-01-01T00:00:00Z'
  atProvider:
    id: web-e919bb63
    autoscaling:
      maxNodeCount: 10
      minNodeCount: 2
    azureAvailabilityZone: '1'
    config:
      labels:
        tier: web
      rootVolume:
        sizeGib: 100
      sshConfig:
        authorizedKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQexample ops@example.com
      vmSize: Standard_D4s_v3
    location: us-west1
    management:
      autoRepair: true
    maxPodsConstraint:
      maxPodsPerNode: 110
    project: acme-prod
    subnetId: /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/kubernetes/providers/Microsoft.Network/virtualNetworks/main/subnets/nodes
    version: 1.34.6-gke.200
    cluster: simulated-cluster
    state: RUNNING
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/billing","stem":"billing-26bc4a65"}'
    crossplane.io/composition-resource-name: usage/protect/composite
  labels:
    cluster.fn.crossplane.io/claim: billing
    cluster.fn.crossplane.io/protection: 'true'
  name: billing-26bc4a65-protect-composite
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: billing
    uid: 92a784da-5949-5c23-a7dc-60c8235fc8a0
spec:
  of:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    resourceRef:
      name: billing
  reason: Cluster team-a/billing is protected. To delete it, first set spec.deletionProtection to false in its claim.
status:
  conditions:
  - type: Ready
    status: 'True'
    reason: Available
    lastTransitionTime: '2000-01-01T00:00:00Z'
  - type: Synced
    status: 'True'
    reason: ReconcileSuccess
    lastTransitionTime: '2000-01-01T00:00:00Z'
