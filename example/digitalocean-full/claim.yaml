apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: store, namespace: team-a}
spec:
  provider: digitalocean
  region: tor1
  version: 1.34.1-do.0
  highAvailability: true
  network:
    nodeCIDR: 10.100.0.0/20
    podCIDR: 10.104.0.0/16
    serviceCIDR: 10.105.0.0/19
    apiAllowedCIDRs: [203.0.113.0/24]
  maintenance: {day: sunday, startTime: "03:00"}
  tags: [env:prod]
  connectionSecret: {name: store-admin}
  digitalocean:
    defaultPool: base
    autoUpgrade: true
    surgeUpgrade: true
    registryIntegration: true
    kubeconfigExpireSeconds: 86400
    destroyAllAssociatedResources: false
    clusterAutoscalerConfiguration:
      scaleDownUtilizationThreshold: 0.6
      scaleDownUnneededTime: 5m
      expanders: [least_waste]
    routingAgent: {enabled: true}
    nvidiaGpuDevicePlugin: {enabled: true}
    amdGpuDevicePlugin: {enabled: false}
    amdGpuDeviceMetricsExporterPlugin: {enabled: false}
    rdmaSharedDevicePlugin: {enabled: false}
    tagRefs: [{name: cost-centre}]
    tagSelector: {matchLabels: {team: a}}
  nodePools:
    - name: base
      size: medium
      autoscaling: {min: 2, max: 4}
      taints: [{key: reserved, value: system, effect: PreferNoSchedule}]
    - name: training
      size: gpu
      autoscaling: {min: 0, max: 2}
      digitalocean: {tags: [gpu]}
