# v1.0.1 is the first release whose namespaced kinds work.
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-upjet-digitalocean
spec:
  package: xpkg.upbound.io/crossplane-contrib/provider-upjet-digitalocean:v1.0.1
