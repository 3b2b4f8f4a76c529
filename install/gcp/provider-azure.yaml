# For GKE on Azure. The cluster-scoped v1beta1 kinds (Input: clusterScoped) need v2.6.0, as v3.0.0 removed them.
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-gcp-containerazure
spec:
  package: xpkg.crossplane.io/crossplane-contrib/provider-gcp-containerazure:v3.0.0
