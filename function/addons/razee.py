"""A RazeeDeployment, for the Red Hat Marketplace operator up to 2.18."""

from function.addons.objects import add_namespace, add_object, object_kind
from function.api.addons import Razee
from function.core.draft import Draft
from function.core.observed import Observed
from function.core.rules import fixed

NAME = "rhm-marketplaceconfig-razeedeployment"
"""The operator ignores any other name."""

# Complete=True is no sign of success: the operator sets it when Razee is switched off, and skips it on success.
INSTALLED = (
    "has(object.status) && has(object.status.installConditions) && object.status.installConditions.exists(c, "
    'c.type == "Installing" && c.status == "False" && has(c.reason) && c.reason == "FinishedRazeeInstall")'
)


def _explain(_: Observed, message: str) -> str:
    if "no matches for kind" in message:
        return (
            "the cluster has no RazeeDeployment kind. Install the Red Hat Marketplace operator, 2.18 or older, "
            "or remove spec.addons.razee"
        )
    return message


RAZEE = object_kind(
    "razee",
    rules=fixed("spec.addons.razee.namespace", "manifest.metadata.namespace", way_out="Remove the add-on first"),
    error=_explain,
)


def compose(draft: Draft, addon: Razee, gate: str) -> None:
    """Ask for the RazeeDeployment."""
    spec = addon.model_dump(by_alias=True, exclude_none=True, exclude={"namespace"})
    # The composite's UID changes when it is restored from a backup, and the cluster's identity must not.
    old = draft.inventory.get(RAZEE.family)
    spec.setdefault("clusterUUID", (old and old.spec("manifest", "spec", "clusterUUID")) or draft.call.uid)
    manifest = {
        "apiVersion": "marketplace.redhat.com/v1alpha1",
        "kind": "RazeeDeployment",
        "metadata": {"name": NAME, "namespace": addon.namespace},
        "spec": spec,
    }
    add_object(
        draft, RAZEE, "", manifest, add_namespace(draft, addon.namespace, gate), INSTALLED if addon.enabled else ""
    )
