# For `crossplane render`: call a function that is already running, from `function-cluster serve --insecure`.
apiVersion: pkg.crossplane.io/v1
kind: Function
metadata:
  name: function-cluster
  annotations:
    render.crossplane.io/runtime: Development
    render.crossplane.io/runtime-development-target: localhost:9443
spec:
  package: registry.example.com/acme/function-cluster:v0.1.0
