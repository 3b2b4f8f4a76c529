apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: Input
defaults: {provider: gke, version: "1.34", highAvailability: true}
allowed:
  provider: [gke, rancher]
  nodePools.size: [small, medium, xlarge]
limits: {maxNodes: 100, maxPools: 10}
providers:
  gke:
    defaults: {gke: {project: acme-prod}}
    allowed: {region: [europe-west1, europe-west4], gke.project: [acme-prod]}
    sizes: {xlarge: {machineType: n2-standard-16, diskGiB: 200}}
  rancher:
    versions: {"1.34": v1.34.2+rke2r1}
