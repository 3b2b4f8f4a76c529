"""The connection Secret, and the private one that the add-ons' ProviderConfigs read."""

import base64
from collections.abc import Iterator

from function.core import names
from function.core.call import Call
from function.core.inventory import always_healthy
from function.core.kinds import Kind, Resource, Role
from function.core.observed import controller_uid, read_json
from function.core.plan import Lookup, Plan
from function.core.provider import Access
from function.core.structs import NOTHING, Fields, find

CONNECTION = Kind("secret/connection", "v1", "Secret", role=Role.DERIVED, health=always_healthy)
FOR_ADDONS = Kind("secret/addons", "v1", "Secret", role=Role.DERIVED, health=always_healthy)
KINDS = (CONNECTION, FOR_ADDONS)

PROVIDER_CONFIGS = "addon/providerconfig"
_LOOKUP = "connection-secret"


def addons_secret_name(stem: str) -> str:
    """Name the Secret that holds the kubeconfig for provider-kubernetes and provider-helm."""
    return f"{stem}-addons"


def connection_details(call: Call, plan: Plan, access: Access | None) -> dict[str, bytes]:
    """Get the Secret's content. While the source is empty, that is what the Secret already holds."""
    if not plan.secret_name:
        return {}
    if access is None:
        data = next((old.read("data") for old in call.inventory.of(CONNECTION.family)), None) or {}
        return {key: base64.b64decode(value) for key, value in data.items()}
    details = {
        "kubeconfig": access.kubeconfig,
        "value": access.kubeconfig,
        "endpoint": access.endpoint,
        "clusterCA": access.ca,
        "token": access.token,
    }
    return {key: value for key, value in details.items() if value}


def secrets(call: Call, plan: Plan, access: Access | None, details: dict[str, bytes]) -> Iterator[Resource]:
    """List the Secrets that go with a plan."""
    inventory = call.inventory
    if plan.secret_name:
        key = f"{CONNECTION.family}/{plan.secret_name}"
        exists = inventory.get(key) is not None
        if exists or _may_create(call, plan, details):
            yield Resource(key, CONNECTION, plan.secret_name, data=_encode(details))
        if not exists and not plan.secret_is_crossplanes:
            # After a rename, the old Secret serves until the new one is there.
            for old in inventory.of(CONNECTION.family):
                yield Resource(old.key, CONNECTION, old.name, data=_encode(details))

    if inventory.of(PROVIDER_CONFIGS) or any(resource.kind.family == PROVIDER_CONFIGS for resource in plan.resources):
        name = addons_secret_name(call.stem)
        if access:
            data = _encode({"kubeconfig": access.for_providers or access.kubeconfig})
            yield Resource(FOR_ADDONS.family, FOR_ADDONS, name, data=data)
        elif standing := inventory.get(FOR_ADDONS.family):
            yield Resource(FOR_ADDONS.family, FOR_ADDONS, name, data=standing.read("data") or {})


def _may_create(call: Call, plan: Plan, details: dict[str, bytes]) -> bool:
    """Look before creating: Crossplane would adopt someone else's Secret, overwrite it, and in the end delete it."""
    name = plan.secret_name
    if not details:
        if not plan.problems:
            plan.notes.waiting.append(f"Secret {name} waits for the cluster's kubeconfig")
        return False
    plan.notes.lookups[_LOOKUP] = Lookup("v1", "Secret", name)
    found, claims = call.required(_LOOKUP), _claims(call, plan)
    if any(find(claim, ("spec", "writeConnectionSecretToRef", "name")).string_value == name for claim in claims or ()):
        # Crossplane writes this one, with the same keys, and would fail for good if we were there first.
        plan.secret_is_crossplanes = True
        return False
    if (
        found is None
        or claims is None
        or any(find(secret, ("metadata", "name")).string_value != name for secret in found)
    ):
        plan.notes.waiting.append(f"Crossplane has yet to say whether Secret {name} exists")
        return False
    if all(_is_ours(call, secret) for secret in found):
        return True
    plan.notes.waiting.append(
        f"spec.connectionSecret.name: Secret {name} exists and is not this claim's. Delete it, or choose another name"
    )
    return False


def _claims(call: Call, plan: Plan) -> list[Fields] | None:
    """Look up a legacy composite's claim, if Crossplane copies a Secret to it. The composite does not show its name."""
    if not call.claim_ref or "writeConnectionSecretToRef" not in call.spec:
        return []
    plan.notes.lookups["claim"] = Lookup(call.claim_ref["apiVersion"], call.claim_ref["kind"], call.claim_name)
    return call.required("claim")


def _is_ours(call: Call, secret: Fields) -> bool:
    metadata = secret.get("metadata", NOTHING).struct_value.fields
    if owner := controller_uid(metadata):
        return owner == call.uid
    return read_json(find(metadata, ("annotations", names.MEMORY)).string_value).get("claim") == str(call)


def _encode(details: dict[str, bytes]) -> dict[str, str]:
    return {key: base64.b64encode(value).decode() for key, value in details.items()}
