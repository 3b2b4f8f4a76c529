# Written by `make generate`. Do not edit.
apiVersion: kubernetes.digitalocean.m.crossplane.io/v1alpha1
kind: Cluster
metadata:
  annotations:
    cluster.fn.crossplane.io/accepted: '{"machines":{"main":["small","s-2vcpu-4gb",null]},"spec":{"nodePools":[{"count":2,"name":"main","size":"small"}],"provider":"digitalocean","region":"ams3","version":"1.34"}}'
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","created":true,"recorded":true,"stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: digitalocean/cluster
    crossplane.io/external-name: simulated-c37e1d39
  labels:
    cluster.fn.crossplane.io/claim: blog
  name: blog-6228df0e
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  forProvider:
    autoUpgrade: false
    ha: false
    name: blog-6228df0e
    nodePool:
    - autoScale: false
      labels:
        cluster.fn.crossplane.io/pool: main
      name: main
      nodeCount: 2
      size: s-2vcpu-4gb
      tags:
      - blog-6228df0e
    region: ams3
    surgeUpgrade: true
    tags:
    - blog-6228df0e
    version: 1.34.0-do.0
    vpcUuidSelector:
      matchControllerRef: true
    vpcUuid: simulated-c3c456dd
    vpcUuidRef:
      name: blog-6228df0e
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
  writeConnectionSecretToRef:
    name: blog-6228df0e-digitalocean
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
    id: simulated-c37e1d39
    autoUpgrade: false
    ha: false
    name: blog-6228df0e
    nodePool:
    - autoScale: false
      labels:
        cluster.fn.crossplane.io/pool: main
      name: main
      nodeCount: 2
      size: s-2vcpu-4gb
      tags:
      - blog-6228df0e
      actualNodeCount: 2
      id: simulated-c37e1d39-pool
    region: ams3
    surgeUpgrade: true
    tags:
    - blog-6228df0e
    version: 1.34.0-do.0
    vpcUuid: simulated-c3c456dd
    status: running
    endpoint: https://6113eb5a.simulated.invalid
---
apiVersion: digitalocean.digitalocean.m.crossplane.io/v1alpha1
kind: Tag
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","created":true,"stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: digitalocean/tag
    crossplane.io/external-name: simulated-eb3af636
  labels:
    cluster.fn.crossplane.io/claim: blog
  name: blog-6228df0e
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  forProvider:
    name: blog-6228df0e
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
    id: simulated-eb3af636
    name: blog-6228df0e
---
apiVersion: vpc.digitalocean.m.crossplane.io/v1alpha1
kind: VPC
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","created":true,"stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: digitalocean/vpc
    crossplane.io/external-name: simulated-c3c456dd
  labels:
    cluster.fn.crossplane.io/claim: blog
  name: blog-6228df0e
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  forProvider:
    name: blog-6228df0e
    region: ams3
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
    id: simulated-c3c456dd
    name: blog-6228df0e
    region: ams3
---
apiVersion: v1
data:
  clusterCA: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCnNpbXVsYXRlZDAwMAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  endpoint: aHR0cHM6Ly82MTEzZWI1YS5zaW11bGF0ZWQuaW52YWxpZA==
  kubeconfig: eyJhcGlWZXJzaW9uIjogInYxIiwgImtpbmQiOiAiQ29uZmlnIiwgImNsdXN0ZXJzIjogW3sibmFtZSI6ICJzaW11bGF0ZWQiLCAiY2x1c3RlciI6IHsic2VydmVyIjogImh0dHBzOi8vNjExM2ViNWEuc2ltdWxhdGVkLmludmFsaWQiLCAiY2VydGlmaWNhdGUtYXV0aG9yaXR5LWRhdGEiOiAiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0ifX1dLCAidXNlcnMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJ1c2VyIjogeyJ0b2tlbiI6ICJzaW11bGF0ZWQtdG9rZW4ifX1dLCAiY29udGV4dHMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJjb250ZXh0IjogeyJjbHVzdGVyIjogInNpbXVsYXRlZCIsICJ1c2VyIjogInNpbXVsYXRlZCJ9fV0sICJjdXJyZW50LWNvbnRleHQiOiAic2ltdWxhdGVkIn0=
  token: c2ltdWxhdGVkLXRva2Vu
  value: eyJhcGlWZXJzaW9uIjogInYxIiwgImtpbmQiOiAiQ29uZmlnIiwgImNsdXN0ZXJzIjogW3sibmFtZSI6ICJzaW11bGF0ZWQiLCAiY2x1c3RlciI6IHsic2VydmVyIjogImh0dHBzOi8vNjExM2ViNWEuc2ltdWxhdGVkLmludmFsaWQiLCAiY2VydGlmaWNhdGUtYXV0aG9yaXR5LWRhdGEiOiAiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0ifX1dLCAidXNlcnMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJ1c2VyIjogeyJ0b2tlbiI6ICJzaW11bGF0ZWQtdG9rZW4ifX1dLCAiY29udGV4dHMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJjb250ZXh0IjogeyJjbHVzdGVyIjogInNpbXVsYXRlZCIsICJ1c2VyIjogInNpbXVsYXRlZCJ9fV0sICJjdXJyZW50LWNvbnRleHQiOiAic2ltdWxhdGVkIn0=
kind: Secret
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: secret/connection/blog-kubeconfig
  labels:
    cluster.fn.crossplane.io/claim: blog
  name: blog-kubeconfig
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: usage/protect/claim
  labels:
    cluster.fn.crossplane.io/claim: blog
    cluster.fn.crossplane.io/protection: 'true'
  name: blog-6228df0e-protect-claim
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  of:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesClusterClaim
    resourceRef:
      name: blog
  reason: Cluster team-a/blog is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
kind: ClusterUsage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: usage/protect/composite
  labels:
    cluster.fn.crossplane.io/claim: blog
    cluster.fn.crossplane.io/protection: 'true'
  name: blog-6228df0e-protect-composite
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  of:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    resourceRef:
      name: blog-simulated
  reason: Cluster team-a/blog is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/blog","stem":"blog-6228df0e"}'
    crossplane.io/composition-resource-name: usage/protect/digitalocean/cluster
  labels:
    cluster.fn.crossplane.io/claim: blog
    cluster.fn.crossplane.io/protection: 'true'
  name: blog-6228df0e-protect-digitalocean
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: XKubernetesCluster
    controller: true
    name: blog-simulated
    uid: 94026914-9ed1-524e-a784-45790d5a3690
spec:
  of:
    apiVersion: kubernetes.digitalocean.m.crossplane.io/v1alpha1
    kind: Cluster
    resourceRef:
      name: blog-6228df0e
  reason: Cluster team-a/blog is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
