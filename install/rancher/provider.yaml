# The address is the one in the provider's own install example. Its repository has no release tags, so check that
# the package exists, or build disaster37/provider-rancher2 and put your own address here.
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-rancher2
spec:
  package: xpkg.crossplane.io/disaster37/provider-rancher2:v0.1.0
