# The value is a service account's JSON key file, whole, as `gcloud iam service-accounts keys create` writes it.
apiVersion: v1
kind: Secret
metadata:
  name: gcp-credentials
  namespace: crossplane-system
stringData:
  credentials: |
    {
      "type": "service_account",
      "project_id": "acme-prod",
      "private_key_id": "REPLACE_ME",
      "private_key": "REPLACE_ME",
      "client_email": "crossplane@acme-prod.iam.gserviceaccount.com",
      "client_id": "REPLACE_ME",
      "token_uri": "https://oauth2.googleapis.com/token"
    }
