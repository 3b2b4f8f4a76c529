# The API and its Compositions. Crossplane installs the Function as its dependency, unless function.yaml already has.
apiVersion: pkg.crossplane.io/v1
kind: Configuration
metadata:
  name: configuration-cluster
spec:
  package: registry.example.com/acme/configuration-cluster:v0.1.0
