# Written by `make generate`. Do not edit.
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: kubernetesclusters.cluster.fn.crossplane.io
spec:
  compositeTypeRef:
    apiVersion: cluster.fn.crossplane.io/v1alpha1
    kind: KubernetesCluster
  mode: Pipeline
  pipeline:
  - step: cluster
    functionRef:
      name: function-cluster
