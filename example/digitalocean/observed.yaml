# Written by `make generate`. Do not edit.
apiVersion: kubernetes.digitalocean.m.crossplane.io/v1alpha1
kind: Cluster
metadata:
  annotations:
    cluster.fn.crossplane.io/accepted: '{"machines":{"jobs":["large","s-8vcpu-16gb",null],"system":["small","s-2vcpu-4gb",null],"web":["medium","s-4vcpu-8gb",null]},"spec":{"nodePools":[{"count":1,"name":"jobs","size":"large","taints":[{"effect":"NoSchedule","key":"dedicated","value":"jobs"}]},{"count":2,"name":"system","size":"small"},{"autoscaling":{"max":10,"min":2},"labels":{"tier":"web"},"name":"web","size":"medium"}],"provider":"digitalocean","region":"fra1","version":"1.34"}}'
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","created":true,"recorded":true,"stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: digitalocean/cluster
    crossplane.io/external-name: simulated-b7078db5
  labels:
    cluster.fn.crossplane.io/claim: shop
  name: shop-1aa6fba7
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  forProvider:
    autoUpgrade: false
    ha: false
    name: shop-1aa6fba7
    nodePool:
    - autoScale: false
      labels:
        cluster.fn.crossplane.io/pool: system
      name: system
      nodeCount: 2
      size: s-2vcpu-4gb
      tags:
      - shop-1aa6fba7
    region: fra1
    surgeUpgrade: true
    tags:
    - shop-1aa6fba7
    version: 1.34.0-do.0
    vpcUuidSelector:
      matchControllerRef: true
    vpcUuid: simulated-10833484
    vpcUuidRef:
      name: shop-1aa6fba7
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
  writeConnectionSecretToRef:
    name: shop-1aa6fba7-digitalocean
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
    id: simulated-b7078db5
    autoUpgrade: false
    ha: false
    name: shop-1aa6fba7
    nodePool:
    - autoScale: false
      labels:
        cluster.fn.crossplane.io/pool: system
      name: system
      nodeCount: 2
      size: s-2vcpu-4gb
      tags:
      - shop-1aa6fba7
      actualNodeCount: 2
      id: simulated-b7078db5-pool
    region: fra1
    surgeUpgrade: true
    tags:
    - shop-1aa6fba7
    version: 1.34.0-do.0
    vpcUuid: simulated-10833484
    status: running
    endpoint: https://30744c09.simulated.invalid
---
apiVersion: kubernetes.digitalocean.m.crossplane.io/v1alpha1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","created":true,"stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: digitalocean/pool/jobs
    crossplane.io/external-name: simulated-931f4a4e
  labels:
    cluster.fn.crossplane.io/claim: shop
  name: shop-1aa6fba7-jobs
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  forProvider:
    autoScale: false
    clusterIdSelector:
      matchControllerRef: true
    labels:
      cluster.fn.crossplane.io/pool: jobs
    name: jobs
    nodeCount: 1
    size: s-8vcpu-16gb
    tags:
    - shop-1aa6fba7
    taint:
    - effect: NoSchedule
      key: dedicated
      value: jobs
    clusterId: simulated-b7078db5
    clusterIdRef:
      name: shop-1aa6fba7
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
    id: simulated-931f4a4e
    autoScale: false
    labels:
      cluster.fn.crossplane.io/pool: jobs
    name: jobs
    nodeCount: 1
    size: s-8vcpu-16gb
    tags:
    - shop-1aa6fba7
    taint:
    - effect: NoSchedule
      key: dedicated
      value: jobs
    clusterId: simulated-b7078db5
    actualNodeCount: 1
---
apiVersion: kubernetes.digitalocean.m.crossplane.io/v1alpha1
kind: NodePool
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","created":true,"stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: digitalocean/pool/web
    crossplane.io/external-name: simulated-ba12cbb6
  labels:
    cluster.fn.crossplane.io/claim: shop
  name: shop-1aa6fba7-web
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  forProvider:
    autoScale: true
    clusterIdSelector:
      matchControllerRef: true
    labels:
      cluster.fn.crossplane.io/pool: web
      tier: web
    maxNodes: 10
    minNodes: 2
    name: web
    size: s-4vcpu-8gb
    tags:
    - shop-1aa6fba7
    clusterId: simulated-b7078db5
    clusterIdRef:
      name: shop-1aa6fba7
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
    id: simulated-ba12cbb6
    autoScale: true
    labels:
      cluster.fn.crossplane.io/pool: web
      tier: web
    maxNodes: 10
    minNodes: 2
    name: web
    size: s-4vcpu-8gb
    tags:
    - shop-1aa6fba7
    clusterId: simulated-b7078db5
    actualNodeCount: 2
---
apiVersion: digitalocean.digitalocean.m.crossplane.io/v1alpha1
kind: Tag
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","created":true,"stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: digitalocean/tag
    crossplane.io/external-name: simulated-4d3bdae4
  labels:
    cluster.fn.crossplane.io/claim: shop
  name: shop-1aa6fba7
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  forProvider:
    name: shop-1aa6fba7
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
    id: simulated-4d3bdae4
    name: shop-1aa6fba7
---
apiVersion: vpc.digitalocean.m.crossplane.io/v1alpha1
kind: VPC
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","created":true,"stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: digitalocean/vpc
    crossplane.io/external-name: simulated-10833484
  labels:
    cluster.fn.crossplane.io/claim: shop
  name: shop-1aa6fba7
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  forProvider:
    name: shop-1aa6fba7
    region: fra1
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
    id: simulated-10833484
    name: shop-1aa6fba7
    region: fra1
---
apiVersion: v1
data:
  clusterCA: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCnNpbXVsYXRlZDAwMAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  endpoint: aHR0cHM6Ly8zMDc0NGMwOS5zaW11bGF0ZWQuaW52YWxpZA==
  kubeconfig: eyJhcGlWZXJzaW9uIjogInYxIiwgImtpbmQiOiAiQ29uZmlnIiwgImNsdXN0ZXJzIjogW3sibmFtZSI6ICJzaW11bGF0ZWQiLCAiY2x1c3RlciI6IHsic2VydmVyIjogImh0dHBzOi8vMzA3NDRjMDkuc2ltdWxhdGVkLmludmFsaWQiLCAiY2VydGlmaWNhdGUtYXV0aG9yaXR5LWRhdGEiOiAiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0ifX1dLCAidXNlcnMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJ1c2VyIjogeyJ0b2tlbiI6ICJzaW11bGF0ZWQtdG9rZW4ifX1dLCAiY29udGV4dHMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJjb250ZXh0IjogeyJjbHVzdGVyIjogInNpbXVsYXRlZCIsICJ1c2VyIjogInNpbXVsYXRlZCJ9fV0sICJjdXJyZW50LWNvbnRleHQiOiAic2ltdWxhdGVkIn0=
  token: c2ltdWxhdGVkLXRva2Vu
  value: eyJhcGlWZXJzaW9uIjogInYxIiwgImtpbmQiOiAiQ29uZmlnIiwgImNsdXN0ZXJzIjogW3sibmFtZSI6ICJzaW11bGF0ZWQiLCAiY2x1c3RlciI6IHsic2VydmVyIjogImh0dHBzOi8vMzA3NDRjMDkuc2ltdWxhdGVkLmludmFsaWQiLCAiY2VydGlmaWNhdGUtYXV0aG9yaXR5LWRhdGEiOiAiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0ifX1dLCAidXNlcnMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJ1c2VyIjogeyJ0b2tlbiI6ICJzaW11bGF0ZWQtdG9rZW4ifX1dLCAiY29udGV4dHMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJjb250ZXh0IjogeyJjbHVzdGVyIjogInNpbXVsYXRlZCIsICJ1c2VyIjogInNpbXVsYXRlZCJ9fV0sICJjdXJyZW50LWNvbnRleHQiOiAic2ltdWxhdGVkIn0=
kind: Secret
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: secret/connection/shop-kubeconfig
  labels:
    cluster.fn.crossplane.io/claim: shop
  name: shop-kubeconfig
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: usage/protect/composite
  labels:
    cluster.fn.crossplane.io/claim: shop
    cluster.fn.crossplane.io/protection: 'true'
  name: shop-1aa6fba7-protect-composite
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  of:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    resourceRef:
      name: shop
  reason: Cluster team-a/shop is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/shop","stem":"shop-1aa6fba7"}'
    crossplane.io/composition-resource-name: usage/protect/digitalocean/cluster
  labels:
    cluster.fn.crossplane.io/claim: shop
    cluster.fn.crossplane.io/protection: 'true'
  name: shop-1aa6fba7-protect-digitalocean
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: shop
    uid: 2878e8f1-fc07-5dd9-8d82-9361e9c55665
spec:
  of:
    apiVersion: kubernetes.digitalocean.m.crossplane.io/v1alpha1
    kind: Cluster
    resourceRef:
      name: shop-1aa6fba7
  reason: Cluster team-a/shop is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
