# The account of every claim that sets no providerConfigRef.
apiVersion: digitalocean.m.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: crossplane-system
      name: digitalocean-credentials
      key: credentials
