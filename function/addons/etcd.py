"""EtcdClusters, for etcd-operator v0.2.0."""

from function.addons.installer import install_operator
from function.addons.objects import add_namespace, add_object, leave_behind, object_kind
from function.api.addons import EtcdAddon
from function.api.base import JSON
from function.core.draft import Draft
from function.core.inventory import Inventory
from function.core.kinds import Hazard, Resource
from function.core.observed import Observed
from function.core.rules import fixed, keeps_quorum
from function.core.structs import pick

_SIZE = ("manifest", "spec", "size")
# The operator renders its StatefulSet again only when the size changes. Any other edit would lie in wait for that.
_IGNORED = "The operator would ignore it. Change it back, or add another etcd cluster and move the data"
_FIXED = {
    ".namespace": "metadata.namespace",
    ".version": "spec.version",
    ".storage": "spec.storageSpec",
    ".imageRegistry": "spec.imageRegistry",
    ".etcdOptions": "spec.etcdOptions",
    ".podLabels": "spec.podTemplate.metadata.labels",
    ".podAnnotations": "spec.podTemplate.metadata.annotations",
}


def _resizes_safely(old: Observed, new: Resource) -> Hazard | None:
    before, after = old.spec(*_SIZE) or 0, pick(new.fields, _SIZE)
    if after > before and before < old.memory.get("largest", 0) and old.spec("manifest", "spec", "storageSpec"):
        fact = "new members would start on the volumes of members that were removed. Delete those volume claims first"
        return Hazard(".size", fact, f"addon/{old.suffix}")
    return keeps_quorum(".size", before, after)


ETCD = object_kind(
    "etcd",
    noun="etcd",
    vital="spec.addons.etcd",
    consent="addon",
    rules=(
        *(rule for field, path in _FIXED.items() for rule in fixed(field, f"manifest.{path}", way_out=_IGNORED)),
        _resizes_safely,
    ),
)
# The operator never writes an EtcdCluster's status, so readiness comes from watching its StatefulSet.
MEMBERS = object_kind(
    "members",
    noun="etcd",
    policies=("Observe",),
    undeletable=leave_behind,
    health=lambda watcher, _: "" if watcher.ready else "waits for its members",
    error=lambda _, message: "" if "does not exist" in message else message,
)


def all_members_ready(size: int) -> str:
    """Write the CEL for readiness. Not against spec.replicas: the operator raises that one member at a time."""
    return f"has(object.status) && has(object.status.readyReplicas) && object.status.readyReplicas == {size}"


def compose(draft: Draft, gate: str) -> None:
    """Ask for the operator and for each etcd cluster."""
    operator_gate = install_operator(draft, gate)
    for addon in draft.spec.addons.etcd:
        metadata = {"name": addon.name, "namespace": addon.namespace}
        manifest = {
            "apiVersion": "operator.etcd.io/v1alpha1",
            "kind": "EtcdCluster",
            "metadata": metadata,
            "spec": _spec(addon),
        }
        namespace_gate = add_namespace(draft, addon.namespace, gate)
        cluster = add_object(draft, ETCD, addon.name, manifest, operator_gate or namespace_gate)
        old = draft.inventory.get(cluster.key)
        cluster.memory["largest"] = max(addon.size, old.memory.get("largest", 0) if old and old.created else 0)
        stateful_set = {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": metadata}
        watcher_gate = "" if draft.inventory.ready(cluster.key) else cluster.gate or "its EtcdCluster"
        add_object(draft, MEMBERS, addon.name, stateful_set, watcher_gate, all_members_ready(addon.size))


def _spec(addon: EtcdAddon) -> JSON:
    storage = addon.storage
    pod = {"labels": addon.pod_labels or None, "annotations": addon.pod_annotations or None}
    volume = {"volumeSizeRequest": storage.size, "volumeSizeLimit": storage.size}
    if storage.storage_class_name:
        volume["storageClassName"] = storage.storage_class_name
    return {
        "size": addon.size,
        "version": f"v{addon.version.removeprefix('v')}",  # It becomes the image's tag.
        "storageSpec": volume if storage.persistent else None,
        "imageRegistry": addon.image_registry,
        "etcdOptions": addon.etcd_options or None,
        "podTemplate": {"metadata": pod} if any(pod.values()) else None,
    }


def status(cluster: Observed, inventory: Inventory) -> JSON:
    """Describe an etcd cluster."""
    name, namespace = cluster.suffix, cluster.spec("manifest", "metadata", "namespace")
    hosts = (f"{name}-{member}.{name}.{namespace}.svc.cluster.local" for member in range(cluster.spec(*_SIZE) or 0))
    ready = inventory.ready(cluster.key) and inventory.ready(f"{MEMBERS.family}/{name}")
    return {"name": name, "type": "etcd", "ready": ready, "endpoints": [f"http://{host}:2379" for host in hosts]}
