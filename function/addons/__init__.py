"""Add-ons: software delivered into the new cluster by provider-kubernetes and provider-helm."""

from function.addons import etcd, helm, installer, objects, provider_configs, razee
from function.api.base import JSON
from function.core import secret
from function.core.draft import Draft
from function.core.inventory import Inventory

KINDS = (
    objects.NAMESPACE,
    installer.ACCESS,
    installer.JOB,
    etcd.ETCD,
    etcd.MEMBERS,
    razee.RAZEE,
    helm.RELEASE,
    *provider_configs.KINDS.values(),
)


def compose(draft: Draft) -> None:
    """Ask for the claim's add-ons. They are created once there are nodes to run them."""
    addons, report = draft.spec.addons, draft.report
    if not addons.model_fields_set and not draft.inventory.of(secret.PROVIDER_CONFIGS):
        return
    gate = "" if report.usable and report.access and draft.pools_ready() else "the cluster"
    provider_configs.compose(draft, gate)
    if addons.etcd:
        etcd.compose(draft, gate)
    if addons.razee:
        razee.compose(draft, addons.razee, gate)
    for release in addons.helm:
        helm.compose(draft, release, gate)


def report(inventory: Inventory) -> list[JSON]:
    """Describe the add-ons that are observed."""

    def describe(family: str, sort: str) -> list[JSON]:
        return [
            {"name": old.key.rpartition("/")[2], "type": sort, "ready": not inventory.awaited(old) and not old.failure}
            for old in inventory.of(family)
        ]

    return [
        *(etcd.status(cluster, inventory) for cluster in inventory.of(etcd.ETCD.family)),
        *describe(helm.RELEASE.family, "helm"),
        *describe(razee.RAZEE.family, "razee"),
        *(
            {"name": config.name, "type": f"providerConfig/{config.suffix}", "ready": True}
            for config in inventory.of(secret.PROVIDER_CONFIGS)
        ),
    ]
