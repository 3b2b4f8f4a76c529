# What the providers put in status.atProvider beyond what the simulator writes. Field names are from the providers'
# CRDs. The values are typical, and not a capture from a cloud.
digitaloceanCluster:
  amdGpuDevicePlugin: [{enabled: false}]
  clusterSubnet: 10.244.0.0/16
  controlPlaneFirewall: [{enabled: false}]
  createdAt: 2026-03-02 09:14:07 +0000 UTC
  destroyAllAssociatedResources: false
  ipv4Address: ""
  maintenancePolicy: [{day: any, duration: 4h0m0s, startTime: "04:00"}]
  nvidiaGpuDevicePlugin: [{enabled: false}]
  registryIntegration: false
  routingAgent: [{enabled: false}]
  serviceSubnet: 10.245.0.0/16
  updatedAt: 2026-03-02 09:19:41 +0000 UTC

digitaloceanNode:
  createdAt: 2026-03-02 09:14:07 +0000 UTC
  status: running
  updatedAt: 2026-03-02 09:19:41 +0000 UTC

gkePool:
  management: {autoRepair: true, autoUpgrade: true}
  maxPodsPerNode: 110
  networkConfig: {createPodRange: false, enablePrivateNodes: true, podIpv4CidrBlock: 10.4.0.0/14, podRange: pods}
  nodeConfig:
    bootDisk: {diskType: pd-balanced, sizeGb: 100}
    diskSizeGb: 100
    diskType: pd-balanced
    enableConfidentialStorage: false
    imageType: COS_CONTAINERD
    kubeletConfig: {cpuCfsQuota: false, insecureKubeletReadonlyPortEnabled: "FALSE", podPidsLimit: 0}
    localSsdCount: 0
    loggingVariant: DEFAULT
    metadata: {disable-legacy-endpoints: "true"}
    preemptible: false
    resourceLabels: {goog-gke-node-pool-provisioning-model: on-demand}
    shieldedInstanceConfig: {enableIntegrityMonitoring: true, enableSecureBoot: false}
    spot: false
    workloadMetadataConfig: {mode: GKE_METADATA}
  upgradeSettings: {maxSurge: 1, maxUnavailable: 0, strategy: SURGE}

gkeCluster:
  addonsConfig:
    dnsCacheConfig: {enabled: true}
    gcePersistentDiskCsiDriverConfig: {enabled: true}
    networkPolicyConfig: {disabled: true}
  anonymousAuthenticationConfig: {mode: ENABLED}
  binaryAuthorization: {enabled: false}
  clusterAutoscaling: {autoscalingProfile: BALANCED, enabled: false}
  clusterIpv4Cidr: 10.4.0.0/14
  controlPlaneEndpointsConfig: {dnsEndpointConfig: {allowExternalTraffic: false}, ipEndpointsConfig: {enabled: true}}
  databaseEncryption: {keyName: "", state: DECRYPTED}
  defaultMaxPodsPerNode: 110
  defaultSnatStatus: {disabled: false}
  description: ""
  effectiveLabels: {goog-terraform-provisioned: "true"}
  enableCiliumClusterwideNetworkPolicy: false
  enableFqdnNetworkPolicy: false
  enableIntranodeVisibility: false
  enableKubernetesAlpha: false
  enableL4IlbSubsetting: false
  enableLegacyAbac: false
  enableMultiNetworking: false
  enableShieldedNodes: true
  enableTpu: false
  enterpriseConfig: {clusterTier: STANDARD}
  ipAllocationPolicy: {podCidrOverprovisionConfig: {disabled: false}, stackType: IPV4}
  labelFingerprint: 78cdf2f6
  loggingConfig: {enableComponents: [SYSTEM_COMPONENTS, WORKLOADS]}
  loggingService: logging.googleapis.com/kubernetes
  masterAuth: {clientCertificate: "", clientCertificateConfig: {issueClientCertificate: false}}
  monitoringConfig:
    advancedDatapathObservabilityConfig: {enableMetrics: false, enableRelay: false}
    enableComponents: [SYSTEM_COMPONENTS, STORAGE, HPA, POD, DAEMONSET, DEPLOYMENT, STATEFULSET, CADVISOR, KUBELET]
    managedPrometheus: {enabled: true}
  monitoringService: monitoring.googleapis.com/kubernetes
  networkPolicy: {enabled: false, provider: PROVIDER_UNSPECIFIED}
  networkingMode: VPC_NATIVE
  nodePoolDefaults: {nodeConfigDefaults: {insecureKubeletReadonlyPortEnabled: "FALSE", loggingVariant: DEFAULT}}
  notificationConfig: {pubsub: {enabled: false}}
  podAutoscaling: {hpaProfile: PERFORMANCE}
  privateClusterConfig: {masterGlobalAccessConfig: {enabled: false}, privateEndpoint: 10.0.0.2}
  secretManagerConfig: {enabled: false}
  securityPostureConfig: {mode: BASIC, vulnerabilityMode: VULNERABILITY_MODE_UNSPECIFIED}
  serviceExternalIpsConfig: {enabled: false}
  servicesIpv4Cidr: 34.118.224.0/20
  terraformLabels: {goog-terraform-provisioned: "true"}

rancherNode:
  capacity: {cpu: "2", ephemeral-storage: 81106868Ki, memory: 4009556Ki, pods: "110"}
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux, node.kubernetes.io/instance-type: rke2}
  roles: [worker]
  systemInfo:
    container_runtime_version: containerd://2.1.4-k3s2
    kernel_version: 6.8.0-71-generic
    kubelet_version: v1.34.2+rke2r1
    os_image: Ubuntu 24.04.3 LTS
