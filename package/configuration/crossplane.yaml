apiVersion: meta.pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: configuration-cluster
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: The KubernetesCluster API and the Compositions that serve it with function-cluster.
spec:
  crossplane:
    version: ">=v2.2.0-0"
  # No provider is listed: Crossplane would install all of them for someone who uses one cloud.
  dependsOn:
    # `make xpkg` fills in the registry and the version. The version is exact because the XRDs are generated from the
    # function's own models.
    - apiVersion: pkg.crossplane.io/v1
      kind: Function
      package: registry.example.com/acme/function-cluster
      version: v0.0.0
