apiVersion: cluster.fn.crossplane.io/v1alpha1
kind: Input
allowExternalIDs: true
providers:
  gkeOnAzure:
    clusterScoped: true
    versions: {"1.34": 1.34.6-gke.200}
