"""function-cluster: one short claim in, a Kubernetes cluster out."""
