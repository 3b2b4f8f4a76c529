"""The ProviderConfigs that lead provider-kubernetes and provider-helm to the new cluster."""

from function.addons import helm, objects
from function.api.base import JSON
from function.core import names, secret
from function.core.draft import Draft
from function.core.inventory import always_healthy
from function.core.kinds import Kind, Role
from function.core.observed import Observed
from function.core.plan import Lookup

_USERS = {"kubernetes": (objects.API_VERSION, "Object"), "helm": (helm.API_VERSION, "Release")}

KINDS = {
    name: Kind(secret.PROVIDER_CONFIGS, api, "ProviderConfig", f"provider-{name}", Role.PLAIN, health=always_healthy)
    for name, (api, _) in _USERS.items()
}


def compose(draft: Draft, gate: str) -> None:
    """Ask for each ProviderConfig that is wanted, or that something on its way out still needs."""
    wanted = draft.spec.addons.providers()
    for name, kind in KINDS.items():
        old = draft.inventory.get(f"{kind.family}/{name}")
        in_use = old is not None and any(
            other.kind.role is Role.ADDON and other.kind.api_version == kind.api_version for other in draft.inventory
        )
        if name in wanted or in_use or (old and _still_needed(draft, old, name)):
            config = draft.add(kind, None, name, draft.stem, spec=_spec(draft), gate=gate)
            if in_use or (old and "used" in old.memory):
                config.memory["used"] = True


def _still_needed(draft: Draft, config: Observed, name: str) -> bool:
    """An add-on that is being uninstalled is no longer observed, but it needs the kubeconfig until it is gone."""
    lookup = Lookup(*_USERS[name], labels={names.OWNER: draft.call.claim_name})
    leaving = "used" in config.memory and draft.look_up(f"leaving-{name}", lookup) != []
    return leaving or bool(config.read("status", "users"))


def _spec(draft: Draft) -> JSON:
    def from_secret(name: str, key: str) -> JSON:
        return {"source": "Secret", "secretRef": {"namespace": draft.call.namespace, "name": name, "key": key}}

    spec = {"credentials": from_secret(secret.addons_secret_name(draft.stem), "kubeconfig")}
    if draft.claim.provider.google_identity:
        given = draft.spec.addons.google_identity
        source = from_secret(given.secret_name, given.key) if given else {"source": "InjectedIdentity"}
        spec["identity"] = {"type": "GoogleApplicationCredentials"} | source
    return spec
