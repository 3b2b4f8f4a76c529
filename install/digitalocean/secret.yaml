# The value is a JSON object, not the bare API token.
apiVersion: v1
kind: Secret
metadata:
  name: digitalocean-credentials
  namespace: crossplane-system
stringData:
  credentials: |
    {"token": "REPLACE_ME"}
