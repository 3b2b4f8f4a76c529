"""What GKE and GKE on Azure share: Google's regions, and signing in with a Google identity."""

import base64
import json
import re

from function.api.base import Findings
from function.core.provider import Access

_TEMPLATE = """\
apiVersion: v1
kind: Config
clusters:
- name: {name}
  cluster:
    server: {server}{trust}
users:
- name: {name}
  user:{user}
contexts:
- name: {name}
  context:
    cluster: {name}
    user: {name}
current-context: {name}
"""
_PLUGIN = """
    exec:
      apiVersion: client.authentication.k8s.io/v1beta1
      command: gke-gcloud-auth-plugin
      installHint: "Install it with: gcloud components install gke-gcloud-auth-plugin"
      provideClusterInfo: true"""


def google_access(name: str, server: str, ca_base64: str = "") -> Access:
    """Make a kubeconfig for people, and one without the plugin for providers, which would try to run it."""
    trust = f"\n    certificate-authority-data: {ca_base64}" if ca_base64 else ""
    people, providers = (
        _TEMPLATE.format(name=json.dumps(name), server=json.dumps(server), trust=trust, user=user).encode()
        for user in (_PLUGIN, " {}")
    )
    return Access(people, server.encode(), base64.b64decode(ca_base64), for_providers=providers)


def check_region(region: str) -> Findings:
    """Check the form of a Google Cloud region."""
    if not re.fullmatch(r"[a-z]+-[a-z]+[0-9]+", region):
        yield "spec.region", f'"{region}" is not a Google Cloud region. Use one such as europe-west1, and not a zone'
