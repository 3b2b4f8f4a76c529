"""Make, from a claim as people write it, the composite that the function would be called for."""

import uuid

from function.api.base import JSON

DEFAULT_NAMESPACE = "default"


def composite_for(claim: JSON) -> JSON:
    """Give a claim its identity, and turn a legacy claim into its composite."""
    api_version, kind, metadata = claim["apiVersion"], claim["kind"], claim["metadata"]
    name, namespace, spec = metadata["name"], metadata.get("namespace") or DEFAULT_NAMESPACE, claim.get("spec") or {}
    # A dump from a server gives the same result as the file that was applied, so its UID does not count.
    uid = None if "resourceVersion" in metadata or "creationTimestamp" in metadata else metadata.get("uid")
    if kind.endswith("Claim"):
        spec = spec | {"claimRef": {"apiVersion": api_version, "kind": kind, "namespace": namespace, "name": name}}
        kind, name, namespace = f"X{kind.removesuffix('Claim')}", f"{name}-simulated", ""
    elif "claimRef" in spec and not metadata.get("namespace"):
        namespace = ""
    # The UID that `crossplane render` would invent, so that both give the same names.
    uid = uid or str(uuid.uuid5(uuid.UUID(int=0), f"{api_version}, Kind={kind}\0{namespace}\0{name}"))
    identity = {"name": name, "uid": uid} | ({"namespace": namespace} if namespace else {})
    return {"apiVersion": api_version, "kind": kind, "metadata": identity, "spec": spec}


def claim_name(composite: JSON) -> str:
    """Name the claim behind a composite, as namespace/name."""
    claim = composite["metadata"] if "namespace" in composite["metadata"] else composite["spec"]["claimRef"]
    return f"{claim.get('namespace')}/{claim.get('name')}"
