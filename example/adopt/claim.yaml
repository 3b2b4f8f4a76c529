apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: inherited, namespace: team-a}
spec:
  provider: digitalocean
  region: fra1
  version: "1.34"
  adopt:
    id: bd5f5959-5e1e-4205-a714-a914373942af
    nodePools: [{name: web, id: cdda885e-7663-40c8-bc74-3a036c66545d}]
  nodePools:
    - {name: system, machineType: s-2vcpu-4gb, count: 2}
    - {name: web, machineType: s-4vcpu-8gb, count: 3}
