# Three ways to name a network that exists. Only the raw id needs the Input.
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: by-name, namespace: team-a}
spec:
  provider: digitalocean
  region: fra1
  version: "1.34"
  network: {existing: {name: shared}}
  nodePools: [{name: main, size: small, count: 2}]
---
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: by-labels, namespace: team-a}
spec:
  provider: digitalocean
  region: fra1
  version: "1.34"
  network: {existing: {matchLabels: {purpose: shared}}}
  nodePools: [{name: main, size: small, count: 2}]
---
apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: KubernetesCluster
metadata: {name: by-id, namespace: team-a}
spec:
  provider: digitalocean
  region: fra1
  version: "1.34"
  network: {existing: {id: 5a4981aa-9653-4bd1-bef5-d6bff52042e4}}
  nodePools: [{name: main, size: small, count: 2}]
