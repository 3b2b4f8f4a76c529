# Written by `make generate`. Do not edit.
apiVersion: container.gcp.m.upbound.io/v1beta1
kind: Cluster
metadata:
  annotations:
    cluster.fn.crossplane.io/accepted: '{"machines":{"jobs":["large","e2-standard-8",100],"system":["small","e2-standard-2",50],"web":["medium","e2-standard-4",100]},"spec":{"gke":{"project":"acme-prod"},"nodePools":[{"autoscaling":{"max":6,"min":0},"name":"jobs","size":"large","spot":true},{"count":2,"name":"system","size":"small"},{"autoscaling":{"max":10,"min":2},"labels":{"tier":"web"},"name":"web","size":"medium"}],"provider":"gke","region":"europe-west1","version":"1.34"}}'
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"recorded":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: analytics-a1dc7792
    crossplane.io/composition-resource-name: gke/cluster
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    datapathProvider: ADVANCED_DATAPATH
    deletionProtection: false
    initialNodeCount: 1
    ipAllocationPolicy:
      clusterSecondaryRangeName: pods
      servicesSecondaryRangeName: services
    location: europe-west1-b
    minMasterVersion: '1.34'
    networkSelector:
      matchControllerRef: true
    networkingMode: VPC_NATIVE
    privateClusterConfig:
      enablePrivateEndpoint: false
      enablePrivateNodes: true
    project: acme-prod
    releaseChannel:
      channel: REGULAR
    removeDefaultNodePool: true
    subnetworkSelector:
      matchControllerRef: true
    workloadIdentityConfig:
      workloadPool: acme-prod.svc.id.goog
    network: https://compute.simulated.invalid/analytics-a1dc7792
    networkRef:
      name: analytics-a1dc7792
    subnetwork: https://compute.simulated.invalid/analytics-a1dc7792
    subnetworkRef:
      name: analytics-a1dc7792
  initProvider:
    nodeConfig:
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
  writeConnectionSecretToRef:
    name: analytics-a1dc7792-gke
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
    id: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
    datapathProvider: ADVANCED_DATAPATH
    deletionProtection: false
    initialNodeCount: 1
    ipAllocationPolicy:
      clusterSecondaryRangeName: pods
      servicesSecondaryRangeName: services
    location: europe-west1-b
    minMasterVersion: '1.34'
    networkingMode: VPC_NATIVE
    privateClusterConfig:
      enablePrivateEndpoint: false
      enablePrivateNodes: true
    project: acme-prod
    releaseChannel:
      channel: REGULAR
    removeDefaultNodePool: true
    workloadIdentityConfig:
      workloadPool: acme-prod.svc.id.goog
    network: https://compute.simulated.invalid/analytics-a1dc7792
    subnetwork: https://compute.simulated.invalid/analytics-a1dc7792
    endpoint: 8fceafcc.simulated.invalid
    masterVersion: 1.34.0-gke.0
    masterAuth:
      clusterCaCertificate: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCnNpbXVsYXRlZDAwMAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
---
apiVersion: cloudplatform.gcp.m.upbound.io/v1beta1
kind: ProjectIAMMember
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/composition-resource-name: gke/iam-member
    crossplane.io/external-name: simulated-6323c03e
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    member: serviceAccount:analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
    project: acme-prod
    role: roles/container.defaultNodeServiceAccount
  managementPolicies:
  - Observe
  - Create
  - Update
  - LateInitialize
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
    id: simulated-6323c03e
    member: serviceAccount:analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
    project: acme-prod
    role: roles/container.defaultNodeServiceAccount
---
apiVersion: compute.gcp.m.upbound.io/v1beta1
kind: RouterNAT
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: analytics-a1dc7792
    crossplane.io/composition-resource-name: gke/nat
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    natIpAllocateOption: AUTO_ONLY
    project: acme-prod
    region: europe-west1
    routerSelector:
      matchControllerRef: true
    sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES
    router: analytics-a1dc7792
    routerRef:
      name: analytics-a1dc7792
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
    id: analytics-a1dc7792
    natIpAllocateOption: AUTO_ONLY
    project: acme-prod
    region: europe-west1
    sourceSubnetworkIpRangesToNat: ALL_SUBNETWORKS_ALL_IP_RANGES
    router: analytics-a1dc7792
---
apiVersion: compute.gcp.m.upbound.io/v1beta1
kind: Network
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: analytics-a1dc7792
    crossplane.io/composition-resource-name: gke/network
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    autoCreateSubnetworks: false
    project: acme-prod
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
    id: analytics-a1dc7792
    autoCreateSubnetworks: false
    project: acme-prod
    selfLink: https://compute.simulated.invalid/analytics-a1dc7792
---
apiVersion: container.gcp.m.upbound.io/v1beta1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: jobs
    crossplane.io/composition-resource-name: gke/pool/jobs
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792-jobs
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    autoscaling:
      locationPolicy: ANY
      totalMaxNodeCount: 6
      totalMinNodeCount: 0
    clusterSelector:
      matchControllerRef: true
    initialNodeCount: 0
    location: europe-west1-b
    management:
      autoRepair: true
      autoUpgrade: true
    nodeConfig:
      diskSizeGb: 100
      labels:
        cluster.fn.crossplane.io/pool: jobs
      machineType: e2-standard-8
      oauthScopes:
      - https://www.googleapis.com/auth/cloud-platform
      serviceAccountSelector:
        matchControllerRef: true
      spot: true
      workloadMetadataConfig:
        mode: GKE_METADATA
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
      serviceAccountRef:
        name: analytics-a1dc7792
    nodeLocations:
    - europe-west1-b
    project: acme-prod
    upgradeSettings:
      maxSurge: 1
      maxUnavailable: 0
    cluster: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
    clusterRef:
      name: analytics-a1dc7792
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
    id: jobs
    autoscaling:
      locationPolicy: ANY
      totalMaxNodeCount: 6
      totalMinNodeCount: 0
    initialNodeCount: 0
    location: europe-west1-b
    management:
      autoRepair: true
      autoUpgrade: true
    nodeConfig:
      diskSizeGb: 100
      labels:
        cluster.fn.crossplane.io/pool: jobs
      machineType: e2-standard-8
      oauthScopes:
      - https://www.googleapis.com/auth/cloud-platform
      spot: true
      workloadMetadataConfig:
        mode: GKE_METADATA
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
    nodeLocations:
    - europe-west1-b
    project: acme-prod
    upgradeSettings:
      maxSurge: 1
      maxUnavailable: 0
    cluster: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
    nodeCount: 0
---
apiVersion: container.gcp.m.upbound.io/v1beta1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: system
    crossplane.io/composition-resource-name: gke/pool/system
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792-system
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    clusterSelector:
      matchControllerRef: true
    location: europe-west1-b
    management:
      autoRepair: true
      autoUpgrade: true
    nodeConfig:
      diskSizeGb: 50
      labels:
        cluster.fn.crossplane.io/pool: system
      machineType: e2-standard-2
      oauthScopes:
      - https://www.googleapis.com/auth/cloud-platform
      serviceAccountSelector:
        matchControllerRef: true
      spot: false
      workloadMetadataConfig:
        mode: GKE_METADATA
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
      serviceAccountRef:
        name: analytics-a1dc7792
    nodeCount: 2
    nodeLocations:
    - europe-west1-b
    project: acme-prod
    upgradeSettings:
      maxSurge: 1
      maxUnavailable: 0
    cluster: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
    clusterRef:
      name: analytics-a1dc7792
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
    id: system
    location: europe-west1-b
    management:
      autoRepair: true
      autoUpgrade: true
    nodeConfig:
      diskSizeGb: 50
      labels:
        cluster.fn.crossplane.io/pool: system
      machineType: e2-standard-2
      oauthScopes:
      - https://www.googleapis.com/auth/cloud-platform
      spot: false
      workloadMetadataConfig:
        mode: GKE_METADATA
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
    nodeCount: 2
    nodeLocations:
    - europe-west1-b
    project: acme-prod
    upgradeSettings:
      maxSurge: 1
      maxUnavailable: 0
    cluster: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
---
apiVersion: container.gcp.m.upbound.io/v1beta1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: web
    crossplane.io/composition-resource-name: gke/pool/web
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792-web
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    autoscaling:
      locationPolicy: BALANCED
      totalMaxNodeCount: 10
      totalMinNodeCount: 2
    clusterSelector:
      matchControllerRef: true
    initialNodeCount: 2
    location: europe-west1-b
    management:
      autoRepair: true
      autoUpgrade: true
    nodeConfig:
      diskSizeGb: 100
      labels:
        cluster.fn.crossplane.io/pool: web
        tier: web
      machineType: e2-standard-4
      oauthScopes:
      - https://www.googleapis.com/auth/cloud-platform
      serviceAccountSelector:
        matchControllerRef: true
      spot: false
      workloadMetadataConfig:
        mode: GKE_METADATA
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
      serviceAccountRef:
        name: analytics-a1dc7792
    nodeLocations:
    - europe-west1-b
    project: acme-prod
    upgradeSettings:
      maxSurge: 1
      maxUnavailable: 0
    cluster: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
    clusterRef:
      name: analytics-a1dc7792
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
    id: web
    autoscaling:
      locationPolicy: BALANCED
      totalMaxNodeCount: 10
      totalMinNodeCount: 2
    initialNodeCount: 2
    location: europe-west1-b
    management:
      autoRepair: true
      autoUpgrade: true
    nodeConfig:
      diskSizeGb: 100
      labels:
        cluster.fn.crossplane.io/pool: web
        tier: web
      machineType: e2-standard-4
      oauthScopes:
      - https://www.googleapis.com/auth/cloud-platform
      spot: false
      workloadMetadataConfig:
        mode: GKE_METADATA
      serviceAccount: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
    nodeLocations:
    - europe-west1-b
    project: acme-prod
    upgradeSettings:
      maxSurge: 1
      maxUnavailable: 0
    cluster: projects/acme-prod/locations/europe-west1-b/clusters/analytics-a1dc7792
    nodeCount: 2
---
apiVersion: compute.gcp.m.upbound.io/v1beta1
kind: Router
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: analytics-a1dc7792
    crossplane.io/composition-resource-name: gke/router
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    networkSelector:
      matchControllerRef: true
    project: acme-prod
    region: europe-west1
    network: https://compute.simulated.invalid/analytics-a1dc7792
    networkRef:
      name: analytics-a1dc7792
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
    id: analytics-a1dc7792
    project: acme-prod
    region: europe-west1
    network: https://compute.simulated.invalid/analytics-a1dc7792
---
apiVersion: cloudplatform.gcp.m.upbound.io/v1beta1
kind: ServiceAccount
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: analytics-a1dc7792
    crossplane.io/composition-resource-name: gke/service-account
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    displayName: GKE nodes
    project: acme-prod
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
    id: analytics-a1dc7792
    displayName: GKE nodes
    project: acme-prod
    email: analytics-a1dc7792@acme-prod.iam.gserviceaccount.com
---
apiVersion: compute.gcp.m.upbound.io/v1beta1
kind: Subnetwork
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","created":true,"stem":"analytics-a1dc7792"}'
    crossplane.io/external-name: analytics-a1dc7792
    crossplane.io/composition-resource-name: gke/subnetwork
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-a1dc7792
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  forProvider:
    ipCidrRange: 10.0.0.0/20
    networkSelector:
      matchControllerRef: true
    privateIpGoogleAccess: true
    project: acme-prod
    region: europe-west1
    secondaryIpRange:
    - ipCidrRange: 10.64.0.0/14
      rangeName: pods
    - ipCidrRange: 10.1.0.0/20
      rangeName: services
    network: https://compute.simulated.invalid/analytics-a1dc7792
    networkRef:
      name: analytics-a1dc7792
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
    id: analytics-a1dc7792
    ipCidrRange: 10.0.0.0/20
    privateIpGoogleAccess: true
    project: acme-prod
    region: europe-west1
    secondaryIpRange:
    - ipCidrRange: 10.64.0.0/14
      rangeName: pods
    - ipCidrRange: 10.1.0.0/20
      rangeName: services
    network: https://compute.simulated.invalid/analytics-a1dc7792
    selfLink: https://compute.simulated.invalid/analytics-a1dc7792
---
apiVersion: v1
data:
  clusterCA: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCnNpbXVsYXRlZDAwMAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  endpoint: aHR0cHM6Ly84ZmNlYWZjYy5zaW11bGF0ZWQuaW52YWxpZA==
  kubeconfig: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmNsdXN0ZXJzOgotIG5hbWU6ICJhbmFseXRpY3MtYTFkYzc3OTIiCiAgY2x1c3RlcjoKICAgIHNlcnZlcjogImh0dHBzOi8vOGZjZWFmY2Muc2ltdWxhdGVkLmludmFsaWQiCiAgICBjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KdXNlcnM6Ci0gbmFtZTogImFuYWx5dGljcy1hMWRjNzc5MiIKICB1c2VyOgogICAgZXhlYzoKICAgICAgYXBpVmVyc2lvbjogY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MWJldGExCiAgICAgIGNvbW1hbmQ6IGdrZS1nY2xvdWQtYXV0aC1wbHVnaW4KICAgICAgaW5zdGFsbEhpbnQ6ICJJbnN0YWxsIGl0IHdpdGg6IGdjbG91ZCBjb21wb25lbnRzIGluc3RhbGwgZ2tlLWdjbG91ZC1hdXRoLXBsdWdpbiIKICAgICAgcHJvdmlkZUNsdXN0ZXJJbmZvOiB0cnVlCmNvbnRleHRzOgotIG5hbWU6ICJhbmFseXRpY3MtYTFkYzc3OTIiCiAgY29udGV4dDoKICAgIGNsdXN0ZXI6ICJhbmFseXRpY3MtYTFkYzc3OTIiCiAgICB1c2VyOiAiYW5hbHl0aWNzLWExZGM3NzkyIgpjdXJyZW50LWNvbnRleHQ6ICJhbmFseXRpY3MtYTFkYzc3OTIiCg==
  value: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnCmNsdXN0ZXJzOgotIG5hbWU6ICJhbmFseXRpY3MtYTFkYzc3OTIiCiAgY2x1c3RlcjoKICAgIHNlcnZlcjogImh0dHBzOi8vOGZjZWFmY2Muc2ltdWxhdGVkLmludmFsaWQiCiAgICBjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YTogTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0KdXNlcnM6Ci0gbmFtZTogImFuYWx5dGljcy1hMWRjNzc5MiIKICB1c2VyOgogICAgZXhlYzoKICAgICAgYXBpVmVyc2lvbjogY2xpZW50LmF1dGhlbnRpY2F0aW9uLms4cy5pby92MWJldGExCiAgICAgIGNvbW1hbmQ6IGdrZS1nY2xvdWQtYXV0aC1wbHVnaW4KICAgICAgaW5zdGFsbEhpbnQ6ICJJbnN0YWxsIGl0IHdpdGg6IGdjbG91ZCBjb21wb25lbnRzIGluc3RhbGwgZ2tlLWdjbG91ZC1hdXRoLXBsdWdpbiIKICAgICAgcHJvdmlkZUNsdXN0ZXJJbmZvOiB0cnVlCmNvbnRleHRzOgotIG5hbWU6ICJhbmFseXRpY3MtYTFkYzc3OTIiCiAgY29udGV4dDoKICAgIGNsdXN0ZXI6ICJhbmFseXRpY3MtYTFkYzc3OTIiCiAgICB1c2VyOiAiYW5hbHl0aWNzLWExZGM3NzkyIgpjdXJyZW50LWNvbnRleHQ6ICJhbmFseXRpY3MtYTFkYzc3OTIiCg==
kind: Secret
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","stem":"analytics-a1dc7792"}'
    crossplane.io/composition-resource-name: secret/connection/analytics-kubeconfig
  labels:
    cluster.fn.crossplane.io/claim: analytics
  name: analytics-kubeconfig
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","stem":"analytics-a1dc7792"}'
    crossplane.io/composition-resource-name: usage/protect/composite
  labels:
    cluster.fn.crossplane.io/claim: analytics
    cluster.fn.crossplane.io/protection: 'true'
  name: analytics-a1dc7792-protect-composite
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  of:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    resourceRef:
      name: analytics
  reason: Cluster team-a/analytics is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/analytics","stem":"analytics-a1dc7792"}'
    crossplane.io/composition-resource-name: usage/protect/gke/cluster
  labels:
    cluster.fn.crossplane.io/claim: analytics
    cluster.fn.crossplane.io/protection: 'true'
  name: analytics-a1dc7792-protect-gke
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: analytics
    uid: f8eac7b7-be4a-5fef-b7e7-2a3accfa20b9
spec:
  of:
    apiVersion: container.gcp.m.upbound.io/v1beta1
    kind: Cluster
    resourceRef:
      name: analytics-a1dc7792
  reason: Cluster team-a/analytics is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
