"""Resolve references and selectors as the providers do: once, and from the first match."""

from collections.abc import Iterable, Iterator

from function.api.base import JSON
from function.core.names import EXTERNAL_NAME
from function.core.structs import pick

# For each field that can be resolved: the kind that it refers to, and the atProvider field to take. With none, it takes
# the external name.
_TARGETS = {
    "vpcUuid": ("VPC", ""),
    "clusterId": ("Cluster", ""),
    "cluster": ("Cluster", "id"),
    "network": ("Network", "selfLink"),
    "subnetwork": ("Subnetwork", "selfLink"),
    "router": ("Router", ""),
    "serviceAccount": ("ServiceAccount", "email"),
}


class Unresolved(Exception):
    """A reference has no value yet."""


def references(fields: JSON) -> Iterator[tuple[JSON, str]]:
    """Find the references in a forProvider: the object that holds each, and the field that it fills."""
    for holder in (fields, fields.get("nodeConfig", {})):
        for name in _TARGETS:
            if f"{name}Selector" in holder or f"{name}Ref" in holder:
                yield holder, name


def target(resource: JSON, holder: JSON, name: str, siblings: Iterable[JSON]) -> JSON | None:
    """Find the resource, among those of the same composite, that a reference means."""
    if not pick(holder, (f"{name}Selector", "matchControllerRef")):
        return None
    cloud = resource["apiVersion"].split(".")[1]
    return next((s for s in siblings if s["kind"] == _TARGETS[name][0] and f".{cloud}." in s["apiVersion"]), None)


def resolve(resource: JSON, fields: JSON, siblings: list[JSON]) -> None:
    """Fill in each reference's value. What lies outside the composite is taken to exist."""
    for holder, name in references(fields):
        if name in holder:
            continue
        if found := target(resource, holder, name, siblings):
            by_name = not _TARGETS[name][1] or resource["apiVersion"].startswith("containerazure")
            path = (
                ("metadata", "annotations", EXTERNAL_NAME) if by_name else ("status", "atProvider", _TARGETS[name][1])
            )
            value, holder[f"{name}Ref"] = pick(found, path), {"name": found["metadata"]["name"]}
        else:
            value = not pick(holder, (f"{name}Selector", "matchControllerRef")) and f"simulated-{name.lower()}"
        if not value:
            raise Unresolved(f"cannot resolve references: mg.Spec.ForProvider.{name}: referenced field was empty")
        holder[name] = value


def keep_resolved(old: JSON, new: JSON) -> None:
    """Carry over what the resolver wrote, as server-side apply does for fields that another manager owns."""
    for holder, name in references(new):
        standing = old if holder is new else old.get("nodeConfig", {})
        for field in (name, f"{name}Ref"):
            if field in standing:
                holder.setdefault(field, standing[field])
