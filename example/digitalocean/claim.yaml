apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: shop, namespace: team-a}
spec:
  provider: digitalocean
  region: fra1
  version: "1.34"
  nodePools:
    - {name: system, size: small, count: 2}
    - {name: web, size: medium, autoscaling: {min: 2, max: 10}, labels: {tier: web}}
    - {name: jobs, size: large, count: 1, taints: [{key: dedicated, value: jobs, effect: NoSchedule}]}
