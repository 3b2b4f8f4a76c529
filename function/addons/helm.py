"""Helm releases, through provider-helm."""

from function.addons.objects import wiring
from function.api.addons import HelmRelease
from function.core import names
from function.core.draft import Draft
from function.core.kinds import Kind, Role
from function.core.structs import constant

API_VERSION = "helm.m.crossplane.io/v1beta1"

RELEASE = Kind(
    "addon/helm", API_VERSION, "Release", "provider-helm", Role.ADDON, noun="release", named_by_us=True, proof="state"
)


def compose(draft: Draft, release: HelmRelease, gate: str) -> None:
    """Ask for a Release."""
    # Left out, the provider would install into a namespace named after the claim's.
    namespace = release.namespace or release.name
    fields = release.model_dump(by_alias=True, exclude_none=True, exclude={"name", "values"}) | {"namespace": namespace}
    fields["valuesFrom"] = fields["valuesFrom"] or None
    fields["values"] = constant(release.values) if release.values else None
    draft.add(
        RELEASE,
        fields,
        # The provider would forget a release that moved, so another namespace makes another resource.
        f"{namespace}/{release.name}",
        f"{draft.stem}-{release.name}-{names.digest(namespace)}",
        # Without a rollback limit, a failed install is never tried again.
        spec=wiring(draft) | {"rollbackLimit": 3},
        # This is the release's name. Charts derive names from it, and the resource's own would make those too long.
        external_name=release.name,
        gate=gate,
    )
