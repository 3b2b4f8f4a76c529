# Written by `make generate`. Do not edit.
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: ClusterV2
metadata:
  annotations:
    cluster.fn.crossplane.io/accepted: '{"machines":{"control-plane":["medium","s-4vcpu-8gb",null],"system":["small","s-2vcpu-4gb",null],"web":["medium","s-4vcpu-8gb",null]},"spec":{"nodePools":[{"count":2,"name":"system","size":"small"},{"count":3,"labels":{"tier":"web"},"name":"web","size":"medium"}],"provider":"rancher","rancher":{"cloudCredential":{"secretName":"do-token"},"driver":"digitalocean"},"region":"fra1","version":"1.34.2+rke2r1"}}'
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","counters":{},"created":true,"driver":"digitalocean","etcdMembers":1,"recorded":true,"region":"fra1","stem":"edge-1c6ab665","up":true}'
    crossplane.io/external-name: fleet-default/edge-1c6ab665
    crossplane.io/composition-resource-name: rancher/cluster
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  forProvider:
    annotations:
      cluster.fn.crossplane.io/revision: 470a8312
    cloudCredentialSecretName: cattle-global-data:cc-simulated2b46688d
    fleetNamespace: fleet-default
    kubernetesVersion: v1.34.2+rke2r1
    localAuthEndpoint:
    - enabled: true
    name: edge-1c6ab665
    rkeConfig:
    - machineGlobalConfig: '{"cni": "calico"}'
      machinePools:
      - controlPlaneRole: true
        drainBeforeDelete: true
        etcdRole: true
        machineConfig:
        - kind: DigitaloceanConfig
          name: nc-edge-1c6ab665-control-plane-simulated
        machineLabels:
          cluster.fn.crossplane.io/pool: control-plane
        name: control-plane
        nodeDrainTimeout: 600
        quantity: 1
        rollingUpdate:
        - maxSurge: '1'
          maxUnavailable: '0'
        workerRole: false
      - controlPlaneRole: false
        drainBeforeDelete: true
        etcdRole: false
        machineConfig:
        - kind: DigitaloceanConfig
          name: nc-edge-1c6ab665-system-simulated
        machineLabels:
          cluster.fn.crossplane.io/pool: system
        name: system
        nodeDrainTimeout: 600
        quantity: 2
        rollingUpdate:
        - maxSurge: '1'
          maxUnavailable: '0'
        workerRole: true
      - controlPlaneRole: false
        drainBeforeDelete: true
        etcdRole: false
        machineConfig:
        - kind: DigitaloceanConfig
          name: nc-edge-1c6ab665-web-simulated
        machineLabels:
          cluster.fn.crossplane.io/pool: web
          tier: web
        name: web
        nodeDrainTimeout: 600
        quantity: 3
        rollingUpdate:
        - maxSurge: '1'
          maxUnavailable: '0'
        workerRole: true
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
    id: fleet-default/edge-1c6ab665
    annotations:
      cluster.fn.crossplane.io/revision: 470a8312
    cloudCredentialSecretName: cattle-global-data:cc-simulated2b46688d
    fleetNamespace: fleet-default
    kubernetesVersion: v1.34.2+rke2r1
    localAuthEndpoint:
    - enabled: true
    name: edge-1c6ab665
    rkeConfig:
    - machineGlobalConfig: '{"cni": "calico"}'
      machinePools:
      - controlPlaneRole: true
        drainBeforeDelete: true
        etcdRole: true
        machineConfig:
        - kind: DigitaloceanConfig
          name: nc-edge-1c6ab665-control-plane-simulated
        machineLabels:
          cluster.fn.crossplane.io/pool: control-plane
        name: control-plane
        nodeDrainTimeout: 600
        quantity: 1
        rollingUpdate:
        - maxSurge: '1'
          maxUnavailable: '0'
        workerRole: false
      - controlPlaneRole: false
        drainBeforeDelete: true
        etcdRole: false
        machineConfig:
        - kind: DigitaloceanConfig
          name: nc-edge-1c6ab665-system-simulated
        machineLabels:
          cluster.fn.crossplane.io/pool: system
        name: system
        nodeDrainTimeout: 600
        quantity: 2
        rollingUpdate:
        - maxSurge: '1'
          maxUnavailable: '0'
        workerRole: true
      - controlPlaneRole: false
        drainBeforeDelete: true
        etcdRole: false
        machineConfig:
        - kind: DigitaloceanConfig
          name: nc-edge-1c6ab665-web-simulated
        machineLabels:
          cluster.fn.crossplane.io/pool: web
          tier: web
        name: web
        nodeDrainTimeout: 600
        quantity: 3
        rollingUpdate:
        - maxSurge: '1'
          maxUnavailable: '0'
        workerRole: true
    clusterV1Id: c-m-simulated
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: CloudCredential
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","created":true,"stem":"edge-1c6ab665","usedBy":"rancher/cluster"}'
    crossplane.io/composition-resource-name: rancher/credential/digitalocean-5f620d8c
    crossplane.io/external-name: cattle-global-data:cc-simulated2b46688d
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-digitalocean-5f620d8c
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  forProvider:
    digitaloceanCredentialConfig:
    - accessTokenSecretRef:
        key: token
        name: do-token
    name: edge-1c6ab665-digitalocean-5f620d8c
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
    id: cattle-global-data:cc-simulated2b46688d
    name: edge-1c6ab665-digitalocean-5f620d8c
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: MachineConfigV2
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","created":true,"driver":"digitalocean","roles":["controlPlane","etcd"],"soleEtcd":true,"stem":"edge-1c6ab665","usedBy":"rancher/cluster"}'
    crossplane.io/composition-resource-name: rancher/pool/control-plane
    crossplane.io/external-name: simulated-24e96d23
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-control-plane
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  forProvider:
    digitaloceanConfig:
    - image: ubuntu-24-04-x64
      privateNetworking: true
      region: fra1
      size: s-4vcpu-8gb
    fleetNamespace: fleet-default
    generateName: edge-1c6ab665-control-plane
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
    id: simulated-24e96d23
    digitaloceanConfig:
    - image: ubuntu-24-04-x64
      privateNetworking: true
      region: fra1
      size: s-4vcpu-8gb
    fleetNamespace: fleet-default
    generateName: edge-1c6ab665-control-plane
    kind: DigitaloceanConfig
    name: nc-edge-1c6ab665-control-plane-simulated
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: MachineConfigV2
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","created":true,"driver":"digitalocean","roles":["worker"],"stem":"edge-1c6ab665","usedBy":"rancher/cluster"}'
    crossplane.io/composition-resource-name: rancher/pool/system
    crossplane.io/external-name: simulated-387b57c7
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-system
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  forProvider:
    digitaloceanConfig:
    - image: ubuntu-24-04-x64
      privateNetworking: true
      region: fra1
      size: s-2vcpu-4gb
    fleetNamespace: fleet-default
    generateName: edge-1c6ab665-system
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
    id: simulated-387b57c7
    digitaloceanConfig:
    - image: ubuntu-24-04-x64
      privateNetworking: true
      region: fra1
      size: s-2vcpu-4gb
    fleetNamespace: fleet-default
    generateName: edge-1c6ab665-system
    kind: DigitaloceanConfig
    name: nc-edge-1c6ab665-system-simulated
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: MachineConfigV2
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","created":true,"driver":"digitalocean","roles":["worker"],"stem":"edge-1c6ab665","usedBy":"rancher/cluster"}'
    crossplane.io/composition-resource-name: rancher/pool/web
    crossplane.io/external-name: simulated-7ef300c7
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-web
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  forProvider:
    digitaloceanConfig:
    - image: ubuntu-24-04-x64
      privateNetworking: true
      region: fra1
      size: s-4vcpu-8gb
    fleetNamespace: fleet-default
    generateName: edge-1c6ab665-web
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
    id: simulated-7ef300c7
    digitaloceanConfig:
    - image: ubuntu-24-04-x64
      privateNetworking: true
      region: fra1
      size: s-4vcpu-8gb
    fleetNamespace: fleet-default
    generateName: edge-1c6ab665-web
    kind: DigitaloceanConfig
    name: nc-edge-1c6ab665-web-simulated
---
apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
kind: ClusterSync
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","created":true,"stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: rancher/sync/scoped
    crossplane.io/external-name: simulated-4c802582
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-scoped
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  forProvider:
    clusterId: c-m-simulated
    synced: true
  managementPolicies:
  - Observe
  - Create
  - Update
  - Delete
  providerConfigRef:
    kind: ClusterProviderConfig
    name: default
  writeConnectionSecretToRef:
    name: edge-1c6ab665-rancher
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
    id: simulated-4c802582
    clusterId: c-m-simulated
    synced: true
    nodes:
    - labels:
        cluster.fn.crossplane.io/pool: control-plane
    - labels:
        cluster.fn.crossplane.io/pool: system
    - labels:
        cluster.fn.crossplane.io/pool: system
    - labels:
        cluster.fn.crossplane.io/pool: web
        tier: web
    - labels:
        cluster.fn.crossplane.io/pool: web
        tier: web
    - labels:
        cluster.fn.crossplane.io/pool: web
        tier: web
---
apiVersion: v1
data:
  clusterCA: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCnNpbXVsYXRlZDAwMAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
  endpoint: aHR0cHM6Ly84NDczOTVlYy5zaW11bGF0ZWQuaW52YWxpZA==
  kubeconfig: eyJhcGlWZXJzaW9uIjogInYxIiwgImtpbmQiOiAiQ29uZmlnIiwgImNsdXN0ZXJzIjogW3sibmFtZSI6ICJzaW11bGF0ZWQiLCAiY2x1c3RlciI6IHsic2VydmVyIjogImh0dHBzOi8vODQ3Mzk1ZWMuc2ltdWxhdGVkLmludmFsaWQiLCAiY2VydGlmaWNhdGUtYXV0aG9yaXR5LWRhdGEiOiAiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0ifX1dLCAidXNlcnMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJ1c2VyIjogeyJ0b2tlbiI6ICJzaW11bGF0ZWQtdG9rZW4ifX1dLCAiY29udGV4dHMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJjb250ZXh0IjogeyJjbHVzdGVyIjogInNpbXVsYXRlZCIsICJ1c2VyIjogInNpbXVsYXRlZCJ9fV0sICJjdXJyZW50LWNvbnRleHQiOiAic2ltdWxhdGVkIn0=
  token: c2ltdWxhdGVkLXRva2Vu
  value: eyJhcGlWZXJzaW9uIjogInYxIiwgImtpbmQiOiAiQ29uZmlnIiwgImNsdXN0ZXJzIjogW3sibmFtZSI6ICJzaW11bGF0ZWQiLCAiY2x1c3RlciI6IHsic2VydmVyIjogImh0dHBzOi8vODQ3Mzk1ZWMuc2ltdWxhdGVkLmludmFsaWQiLCAiY2VydGlmaWNhdGUtYXV0aG9yaXR5LWRhdGEiOiAiTFMwdExTMUNSVWRKVGlCRFJWSlVTVVpKUTBGVVJTMHRMUzB0Q25OcGJYVnNZWFJsWkRBd01Bb3RMUzB0TFVWT1JDQkRSVkpVU1VaSlEwRlVSUzB0TFMwdENnPT0ifX1dLCAidXNlcnMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJ1c2VyIjogeyJ0b2tlbiI6ICJzaW11bGF0ZWQtdG9rZW4ifX1dLCAiY29udGV4dHMiOiBbeyJuYW1lIjogInNpbXVsYXRlZCIsICJjb250ZXh0IjogeyJjbHVzdGVyIjogInNpbXVsYXRlZCIsICJ1c2VyIjogInNpbXVsYXRlZCJ9fV0sICJjdXJyZW50LWNvbnRleHQiOiAic2ltdWxhdGVkIn0=
kind: Secret
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: secret/connection/edge-kubeconfig
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-kubeconfig
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
---
apiVersion: protection.crossplane.io/v1beta1
kind: Usage
metadata:
  annotations:
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: usage/order/rancher/credential/digitalocean-5f620d8c
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-digitalocean-5f620d8c-cloudcredential
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  by:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: ClusterV2
    resourceRef:
      name: edge-1c6ab665
  of:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: CloudCredential
    resourceRef:
      name: edge-1c6ab665-digitalocean-5f620d8c
  replayDeletion: true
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: usage/order/rancher/pool/control-plane
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-control-plane-machineconfigv2
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  by:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: ClusterV2
    resourceRef:
      name: edge-1c6ab665
  of:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: MachineConfigV2
    resourceRef:
      name: edge-1c6ab665-control-plane
  replayDeletion: true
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: usage/order/rancher/pool/system
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-system-machineconfigv2
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  by:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: ClusterV2
    resourceRef:
      name: edge-1c6ab665
  of:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: MachineConfigV2
    resourceRef:
      name: edge-1c6ab665-system
  replayDeletion: true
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: usage/order/rancher/pool/web
  labels:
    cluster.fn.crossplane.io/claim: edge
  name: edge-1c6ab665-web-machineconfigv2
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  by:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: ClusterV2
    resourceRef:
      name: edge-1c6ab665
  of:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: MachineConfigV2
    resourceRef:
      name: edge-1c6ab665-web
  replayDeletion: true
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: usage/protect/composite
  labels:
    cluster.fn.crossplane.io/claim: edge
    cluster.fn.crossplane.io/protection: 'true'
  name: edge-1c6ab665-protect-composite
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  of:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    resourceRef:
      name: edge
  reason: Cluster team-a/edge is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
    cluster.fn.crossplane.io/memory: '{"claim":"team-a/edge","stem":"edge-1c6ab665"}'
    crossplane.io/composition-resource-name: usage/protect/rancher/cluster
  labels:
    cluster.fn.crossplane.io/claim: edge
    cluster.fn.crossplane.io/protection: 'true'
  name: edge-1c6ab665-protect-rancher
  namespace: team-a
  ownerReferences:
  - apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
    controller: true
    name: edge
    uid: 3488e593-232e-5138-85de-87a175bb9da3
spec:
  of:
    apiVersion: rancher.rancher2.m.contrib.crossplane.io/v1
    kind: ClusterV2
    resourceRef:
      name: edge-1c6ab665
  reason: Cluster team-a/edge is protected. To delete it, first set spec.deletionProtection to false in its claim.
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
