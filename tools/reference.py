"""The API reference in docs/, written from the models."""

from collections.abc import Iterator

from function.api.base import REQUIRED, Model
from function.api.claim import ClusterSpec
from function.api.input import Input
from function.api.parse import children
from function.api.status import ClusterStatus
from function.providers import PROVIDERS
from function.providers.rancher.drivers import DRIVERS
from tools.schema import default_of, structural

PORTABLE = (
    *("region", "highAvailability", "network.existing", "network.nodeCIDR", "network.podCIDR", "network.serviceCIDR"),
    *("network.apiAllowedCIDRs", "maintenance", "tags", "connectionSecret", "adopt", "addons", "nodePools"),
    *("nodePools.autoscaling", "nodePools.taints", "nodePools.zones", "nodePools.spot", "nodePools.diskGiB"),
    "nodePools.roles",
)
_VARIANTS = {
    "digitalocean": {"provider": "digitalocean"},
    "gke": {"provider": "gke"},
    "gkeOnAzure": {"provider": "gkeOnAzure"},
    "gkeOnAzure, existingCluster": {"provider": "gkeOnAzure", "gkeOnAzure": {"existingCluster": {"name": "a"}}},
} | {f"rancher, {driver}": {"provider": "rancher", "rancher": {"driver": driver}} for driver in (*DRIVERS, "custom")}


def reference() -> str:
    """Write the page."""
    documented: dict[type[Model], str] = {}
    lines = [
        "# API reference",
        "",
        "`make generate` writes this page from the models in `function/api/`. `kubectl explain kubernetescluster.spec`",
        "shows the same descriptions. A required field may come from the Input's `defaults` instead of the claim.",
        "",
        "## What each provider supports",
        "",
        "A claim that sets a field marked *no* is refused, with the field's name and the reason. Portable fields that",
        "are not listed work everywhere.",
        "",
        *_support(),
        "",
        "## Built-in sizes",
        "",
        *_sizes(),
    ]
    for title, model, path in (
        ("The claim", ClusterSpec, "spec"),
        ("Status", ClusterStatus, "status"),
        ("The Input", Input, "Input"),
    ):
        lines += ["", f"## {title}", *_tables(model, structural(model), path, documented)]
    return "\n".join(lines) + "\n"


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _specs() -> dict[str, ClusterSpec]:
    return {name: ClusterSpec.model_validate(spec) for name, spec in _VARIANTS.items()}


def _support() -> Iterator[str]:
    lacks = [PROVIDERS[spec.provider].unsupported(spec) for spec in _specs().values()]
    yield _row("Field", *_VARIANTS)
    yield _row(*["---"] * (len(_VARIANTS) + 1))
    for field in PORTABLE:
        yield _row(f"`{field}`", *("no" if {field, field.partition(".")[0]} & lack.keys() else "yes" for lack in lacks))


def _sizes() -> Iterator[str]:
    classes = ("small", "medium", "large", "gpu")
    yield _row("Provider", *classes)
    yield _row(*["---"] * 5)
    for name, spec in _specs().items():
        if not name.endswith(("custom", "existingCluster")):
            machines = map(PROVIDERS[spec.provider].sizes(spec).get, classes)
            cells = (
                ", ".join(filter(None, (f"`{m.type}`", m.disk_gib and f"{m.disk_gib} GiB", m.gpu_type)))
                if m
                else "none"
                for m in machines
            )
            yield _row(name, *cells)


def _tables(model: type[Model], schema: dict, path: str, documented: dict[type[Model], str]) -> Iterator[str]:
    documented[model] = path
    yield from ("", f"### `{path}`", "", model.__doc__)
    yield from (f"Set exactly one of {', '.join(f'`{name}`' for name in group)}." for group in model.one_of)
    yield from ("", _row("Field", "Type", "Default", "Description"), _row(*["---"] * 4))
    nested = []
    for field in model.model_fields.values():
        node, child = schema["properties"][field.alias], children(model)[field.alias]
        inner = node.get("items") or node.get("additionalProperties") or node
        if child and child not in documented:
            documented[child] = f"{path}.{field.alias}{'[]' * (inner is not node)}"
            nested.append((child, inner, documented[child]))
        default = default_of(model, field.alias)
        default = "required" if (field.json_schema_extra or {}).get(REQUIRED) else default and f"`{default}`"
        yield _row(f"`{field.alias}`", _type(node, inner, documented.get(child)), default, field.description)
    for arguments in nested:
        yield from _tables(*arguments, documented)


def _type(node: dict, inner: dict, section: str | None) -> str:
    name = ", ".join(f"`{value}`" for value in inner.get("enum", ())) or inner.get("type", "any")
    if inner.get("x-kubernetes-int-or-string"):
        name = "integer or percentage"
    if section:
        name = f"[object](#{''.join(filter(str.isalnum, section.lower()))})"
    return name if inner is node else f"{'list' if 'items' in node else 'map'} of {name}"
