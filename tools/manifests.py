"""The XRDs, the Compositions and the Input's CRD."""

from function.api.base import API_VERSION, GROUP, VERSION
from function.api.claim import ClusterSpec
from function.api.input import Input
from function.api.status import ClusterStatus
from tools.schema import structural

_COLUMNS = {
    "PROVIDER": ".spec.provider",
    "REGION": ".spec.region",
    "VERSION": ".status.version",
    "PHASE": ".status.phase",
}


def _names(kind: str) -> dict:
    return {"kind": kind, "plural": f"{kind.lower()}s"}


def _kind(*, legacy: bool) -> str:
    return "XKubernetesCluster" if legacy else "KubernetesCluster"


def xrd(*, legacy: bool) -> dict:
    """Define the namespaced composite, or the claim and its legacy composite."""
    names = _names(_kind(legacy=legacy))
    properties = {"spec": structural(ClusterSpec), "status": structural(ClusterStatus)}
    version = {
        "name": VERSION,
        "served": True,
        "referenceable": True,
        "additionalPrinterColumns": [
            {"name": name, "type": "string", "jsonPath": path} for name, path in _COLUMNS.items()
        ],
        "schema": {"openAPIV3Schema": {"type": "object", "description": ClusterSpec.__doc__, "properties": properties}},
    }
    form = {"claimNames": _names("KubernetesClusterClaim")} if legacy else {"scope": "Namespaced"}
    return {
        "apiVersion": f"apiextensions.crossplane.io/{'v1' if legacy else 'v2'}",
        "kind": "CompositeResourceDefinition",
        "metadata": {"name": f"{names['plural']}.{GROUP}"},
        "spec": {
            "group": GROUP,
            "names": names,
            **form,
            # Without one, Crossplane picks at random once a platform team adds a Composition with its own Input.
            "defaultCompositionRef": {"name": f"{names['plural']}.{GROUP}"},
            "versions": [version],
        },
    }


def composition(*, legacy: bool, settings: dict | None = None, name: str = "") -> dict:
    """Make a Composition that calls the function, with an Input if one is given."""
    kind = _kind(legacy=legacy)
    step = {"step": "cluster", "functionRef": {"name": "function-cluster"}} | ({"input": settings} if settings else {})
    spec = {"compositeTypeRef": {"apiVersion": API_VERSION, "kind": kind}, "mode": "Pipeline", "pipeline": [step]}
    if legacy:
        # Without this, a claim's writeConnectionSecretToRef gets no Secret, and no error either.
        spec["writeConnectionSecretsToNamespace"] = "crossplane-system"
    metadata = {"name": name or f"{kind.lower()}s.{GROUP}"}
    return {"apiVersion": "apiextensions.crossplane.io/v1", "kind": "Composition", "metadata": metadata, "spec": spec}


def input_crd() -> dict:
    """Define the Input. Crossplane never installs this CRD: it is there for tools that validate Compositions."""
    schema = structural(Input)
    schema["properties"] |= {
        "apiVersion": {"type": "string"},
        "kind": {"type": "string"},
        "metadata": {"type": "object"},
    }
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"inputs.{GROUP}"},
        "spec": {
            "group": GROUP,
            "names": _names("Input") | {"categories": ["crossplane"]},
            "scope": "Namespaced",
            "versions": [{"name": VERSION, "served": True, "storage": True, "schema": {"openAPIV3Schema": schema}}],
        },
    }
