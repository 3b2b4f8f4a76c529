apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: analytics, namespace: team-a}
spec:
  provider: gke
  region: europe-west1
  version: "1.34"
  gke: {project: acme-prod}
  nodePools:
    - {name: system, size: small, count: 2}
    - {name: web, size: medium, autoscaling: {min: 2, max: 10}, labels: {tier: web}}
    - {name: jobs, size: large, autoscaling: {min: 0, max: 6}, spot: true}
