"""Show a claim's resources and what refers to what, as a tree or as a Mermaid diagram."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from function.api.base import JSON
from function.core import names, secret
from function.core.structs import pick
from function.simulator.composites import claim_name
from function.simulator.references import references, target
from function.simulator.world import RESOURCE_NAME, World


class Link(NamedTuple):
    """A field that leads to another resource: one of ours, by key, or one that is described."""

    field: str
    key: str = ""
    outside: str = ""


def print_trees(worlds: list[World]) -> None:
    """Print each claim as a tree."""
    # rich takes a while to import, and only this output needs it.
    from rich.console import Console
    from rich.text import Text
    from rich.tree import Tree

    for world in worlds:
        heading = f"{world.composite['kind']} {claim_name(world.composite)}"
        tree = Tree(
            Text.assemble((heading, "bold"), (f"  {world.status['phase']} (simulated)", "dim")), guide_style="dim"
        )
        for key, links in _links(world).items():
            resource = world.desired[key]
            name = f" {resource['metadata']['name']}"
            node = tree.add(
                Text.assemble((resource["kind"], "bold cyan"), name, (f"  {_summary(resource)}".rstrip(), "dim"))
            )
            for link in links:
                node.add(Text.assemble((f"{link.field} -> ", "green"), link.outside or _title(world.desired[link.key])))
        Console(width=max(Console().width, 160)).print(tree)


def mermaid(worlds: list[World]) -> str:
    """Write the claims as one flowchart."""
    out = ["flowchart LR"]
    for number, world in enumerate(worlds):
        ids = {key: f"c{number}r{index}" for index, key in enumerate(world.desired)}
        out.append(f'  subgraph c{number}["{claim_name(world.composite)}"]')
        out += [f'    {ids[key]}["{_title(resource)}"]' for key, resource in world.desired.items()]
        out.append("  end")
        for key, links in _links(world).items():
            for index, link in enumerate(links):
                end = ids[link.key] if link.key else f'{ids[key]}x{index}(["{link.outside}"])'
                out.append(f'  {ids[key]} -->|"{link.field}"| {end}')
    return "\n".join(out)


def _title(resource: JSON) -> str:
    return f"{resource['kind']} {resource['metadata']['name']}"


def _summary(resource: JSON) -> str:
    fields = pick(resource, ("spec", "forProvider")) or {}
    if "data" in resource:
        return ", ".join(sorted(resource["data"]))
    if manifest := fields.get("manifest"):
        return _title(manifest)
    if chart := fields.get("chart"):
        return f"{chart['name']} {chart['version']}"
    paths = (
        *("region", "location", "version", "minMasterVersion", "controlPlane.version", "kubernetesVersion"),
        *("size", "nodeConfig.machineType", "config.vmSize", "digitaloceanConfig.size", "amazonec2Config.instanceType"),
        "azureConfig.size",
    )
    facts = [fact for path in paths if (fact := pick(fields, tuple(path.split("."))))]
    inline = pick(fields, ("nodePool",)) or pick(fields, ("rkeConfig", "machinePools")) or ()
    return ", ".join([*facts, *(f"pool {pool['name']}" for pool in inline)])


def _links(world: World) -> dict[str, list[Link]]:
    # Values that the function carries from one resource's status into another's spec.
    carried = {
        value: key
        for key, resource in world.objects.items()
        for field in {"CloudCredential": ["id"], "ClusterV2": ["clusterV1Id"]}.get(resource["kind"], ())
        or (["name"] if resource["kind"] in ("MachineConfigV2", "SecretV2", "ConfigMapV2") else ())
        if (value := pick(resource, ("status", "atProvider", field)))
    }
    by_title = {(resource["apiVersion"], _title(resource)): key for key, resource in world.desired.items()}
    return {key: list(_links_from(world, key, carried, by_title)) for key in world.desired}


def _links_from(
    world: World, key: str, carried: dict[str, str], by_title: dict[tuple[str, str], str]
) -> Iterator[Link]:
    resource = world.desired[key]
    spec = resource.get("spec", {})
    fields = spec.get("forProvider", {})
    for holder, name in references(fields):
        field = f"{name}Selector" if f"{name}Selector" in holder else f"{name}Ref"
        if found := target(resource, holder, name, world.objects.values()):
            yield Link(field, found["metadata"]["annotations"][RESOURCE_NAME])
        else:
            yield Link(field, outside="existing " + json.dumps(holder[field], sort_keys=True).replace('"', ""))
    for field, value in sorted(set(_strings(fields, ""))):
        if carried.get(value, key) != key:
            yield Link(field, carried[value])
    for end in ("of", "by"):
        if end in spec:
            title = f"{spec[end]['kind']} {spec[end]['resourceRef']['name']}"
            ours = by_title.get((spec[end]["apiVersion"], title), "")
            yield Link(end, ours, "" if ours else title)
    if key.startswith("secret/"):
        sources = [name for name in world.desired if world.details.get(name)] or [
            k for k in world.desired if k.endswith("/cluster")
        ]
        yield Link("kubeconfig", sources[0])
    elif key.startswith(secret.PROVIDER_CONFIGS):
        yield Link("credentials", secret.FOR_ADDONS.family)
    elif key.startswith("addon/"):
        yield Link("providerConfigRef", f"{secret.PROVIDER_CONFIGS}/{resource['apiVersion'].partition('.')[0]}")
    for other, candidate in world.desired.items() if "member" in fields or "client" in fields else ():
        name = pick(candidate, ("metadata", "annotations", names.EXTERNAL_NAME))
        for field, kind in (("member", "ServiceAccount"), ("client", "Client")):
            if candidate["kind"] == kind and name in fields.get(field, ""):
                yield Link(field, other)


def _strings(value: Any, field: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item, field)
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from _strings(item, field if name == "name" and field else name)
