apiVersion: meta.pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-cluster
  annotations:
    meta.crossplane.io/license: Apache-2.0
    meta.crossplane.io/description: Turns one short claim into a Kubernetes cluster on DigitalOcean, GKE, GKE on Azure or Rancher.
spec:
  capabilities: [composition]
  crossplane:
    # 2.2 brought required schemas, by which the function learns that a provider is not installed.
    version: ">=v2.2.0-0"
