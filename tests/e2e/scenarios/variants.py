"""Every example claim, and claims for what the examples leave out."""

from tests.e2e.scenarios.fleet import small
from tools.examples import Example, examples

_IDS = {"allowExternalIDs": True}
_ADOPTED = {
    "gke": "projects/acme-prod/locations/europe-west1-b/clusters/inherited",
    "gkeOnAzure": "inherited",
    "rancher": "fleet-default/inherited",
}
V1ALPHA1 = {"providers": {"rancher": {"apiVersion": "v1alpha1"}}}
COUNTERS = """
allowDisruption: [etcd]
rancher:
  etcdSnapshotCreate: {generation: 1}
  rotateCertificates: {generation: 1, services: [api-server]}
  etcdSnapshotRestore: {name: nightly, generation: 1}
"""
"""An edit to a running Rancher cluster. In a new claim these would only say where counting starts."""


def _adoption(provider: str) -> Example:
    patch = {"adopt": {"id": _ADOPTED[provider], "nodePools": [{"name": "web", "id": "old-web"}]}}
    if provider == "rancher":
        patch["nodePools"] = {"web": {"count": 3, "roles": ["etcd", "controlPlane", "worker"]}}
    return small(provider, patch, settings=_IDS)


CLAIMS = {
    **{example.name: example for example in examples()},
    **{f"adopt-{provider}": _adoption(provider) for provider in _ADOPTED},
    "gke-dns-endpoint": small("gke", "gke: {dnsEndpoint: true}"),
    "gke-on-azure-federation": small("gkeOnAzure", "gkeOnAzure: {authentication: Federation}"),
    "gke-on-azure-cluster-scoped-composed": small(
        "gkeOnAzure", legacy=True, settings={"providers": {"gkeOnAzure": {"clusterScoped": True}}}
    ),
    "gke-addons": small("gke", "addons: {etcd: [{name: cache}], providerConfigs: [helm]}"),
    "rancher-v1alpha1": small("rancher", settings=V1ALPHA1),
}


def tags(namespace: str) -> list[dict]:
    """The Tags that example/digitalocean-full refers to, with the names that the simulator gives them."""
    return [
        {
            "apiVersion": "digitalocean.digitalocean.m.crossplane.io/v1alpha1",
            "kind": "Tag",
            "metadata": {"name": name, "namespace": namespace, "labels": labels},
            "spec": {"forProvider": {"name": f"simulated-{name}"}},
        }
        for name, labels in {"cost-centre": {}, "selected": {"team": "a"}}.items()
    ]
