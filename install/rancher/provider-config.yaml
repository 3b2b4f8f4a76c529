# The account of every claim that sets no providerConfigRef.
apiVersion: rancher2.m.contrib.crossplane.io/v1beta1
kind: ClusterProviderConfig
metadata:
  name: default
spec:
  credentials:
    source: Secret
    secretRef:
      namespace: crossplane-system
      name: rancher-credentials
      key: credentials
