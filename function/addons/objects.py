"""provider-kubernetes Objects: one manifest each, delivered into the new cluster."""

from typing import Any

from function.api.base import JSON
from function.core.draft import Draft
from function.core.kinds import Kind, Resource, Role

API_VERSION = "kubernetes.m.crossplane.io/v1alpha1"


def object_kind(name: str, **facts: Any) -> Kind:
    """Declare one sort of Object."""
    return Kind(
        f"addon/{name}",
        API_VERSION,
        "Object",
        "provider-kubernetes",
        Role.ADDON,
        named_by_us=True,
        proof="manifest",
        **facts,
    )


def leave_behind(_: object) -> bool:
    """Say that a resource must not delete what it stands for."""
    return True


# Deleting a namespace would take along whatever else has been put in it.
NAMESPACE = object_kind("namespace", noun="namespace", undeletable=leave_behind)


def wiring(draft: Draft) -> JSON:
    """Point an add-on at the new cluster. The providers' default config is often the management cluster."""
    return {"providerConfigRef": {"kind": "ProviderConfig", "name": draft.stem}}


def add_object(draft: Draft, kind: Kind, suffix: str, manifest: JSON, gate: str, ready_when: str = "") -> Resource:
    """Ask for an Object, ready when a CEL expression holds or else as soon as it exists."""
    spec = wiring(draft)
    if ready_when:
        spec["readiness"] = {"policy": "DeriveFromCelQuery", "celQuery": ready_when}
    name = "-".join(filter(None, (draft.stem, kind.family.partition("/")[2], suffix)))
    return draft.add(kind, {"manifest": manifest}, suffix, name, spec=spec, gate=gate)


def add_namespace(draft: Draft, name: str, gate: str) -> str:
    """Ask for a namespace, and return the gate for what goes in it."""
    namespace = add_object(
        draft, NAMESPACE, name, {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}, gate
    )
    return gate or ("" if draft.inventory.ready(namespace.key) else "its namespace")
