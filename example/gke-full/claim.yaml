apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: ml, namespace: team-a}
spec:
  provider: gke
  region: europe-west4
  version: "1.34"
  highAvailability: true
  network:
    existing: {name: shared}
    nodeCIDR: 10.20.0.0/20
    podCIDR: 10.32.0.0/14
    serviceCIDR: 10.21.0.0/20
    apiAllowedCIDRs: [203.0.113.0/24]
  maintenance: {day: saturday, startTime: "22:00"}
  tags: [ml-nodes]
  gke:
    project: acme-prod
    releaseChannel: STABLE
    zones: [europe-west4-a, europe-west4-b, europe-west4-c]
  nodePools:
    - {name: system, size: small, count: 3}
    - name: inference
      machineType: n1-standard-8
      autoscaling: {min: 0, max: 4}
      zones: [europe-west4-a]
      spot: true
      diskGiB: 300
      taints: [{key: dedicated, value: inference, effect: NoSchedule}]
      gke: {gpu: {type: nvidia-tesla-t4, count: 2}, diskType: pd-ssd}
