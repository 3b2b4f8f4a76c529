# The value is a JSON object of strings only: "insecure": "true", never true. token_key is a Rancher API bearer token.
# For a private CA add "ca_certs", in PEM.
apiVersion: v1
kind: Secret
metadata:
  name: rancher-credentials
  namespace: crossplane-system
stringData:
  credentials: |
    {"api_url": "https://rancher.example.com", "token_key": "REPLACE_ME"}
