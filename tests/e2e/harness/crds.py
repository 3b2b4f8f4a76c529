"""Installs the upstream CRDs, by the groups of tools/e2e/crds.yaml."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from tests.e2e.harness.client import Client, Object
from tests.e2e.harness.waiting import eventually
from tools.e2e import crds


def install_crds(
    client: Client,
    folder: Path,
    *,
    only: Collection[str] | None = None,
    without: Collection[str] = (),
    unmodified: bool = False,
) -> None:
    """Returns once every kind is served. `only` and `without` name groups, such as "addons" or "rancher"."""
    sources = crds.listed()
    groups = {source.group for source in sources}
    if unknown := {*(only or ()), *without} - groups:
        raise ValueError(f"unknown CRD groups {sorted(unknown)}; there are {sorted(groups)}")
    wanted = set(groups if only is None else only) - set(without)
    sources = [source for source in sources if source.group in wanted]
    crds.check(sources, folder)

    def install(source: crds.Source) -> Object:
        crd = yaml.load(source.path(folder).read_bytes(), yaml.CSafeLoader)
        if not unmodified:
            crd["spec"]["versions"] = _versions(source.group, crd["spec"]["versions"])
        client.apply(crd)
        return crd

    with ThreadPoolExecutor(4) as pool:
        for crd in list(pool.map(install, sources)):
            await_served(client, crd["spec"], crd["spec"]["names"]["kind"])


def await_served(client: Client, spec: Object, kind: str) -> None:
    """Waits until `kind` is in the discovery of each version that this CRD or XRD spec serves."""
    for version in spec["versions"]:
        if version["served"]:
            api_version = f"{spec['group']}/{version['name']}"
            eventually(lambda v=api_version: client.serves(v, kind), what=f"{kind} to be served in {api_version}")


def _versions(group: str, versions: list[Object]) -> list[Object]:
    if group == "rancher" and versions[0]["name"] == "v1alpha1":
        # The API reference documents v1, but the one build whose source is known serves v1alpha1.
        return [*versions, versions[0] | {"name": "v1", "storage": False}]
    if group == "gcp-cluster-scoped":
        # v1beta1 has lists where the stored v1beta2 has objects. Without the provider's conversion webhook, storing
        # a v1beta1 object as v1beta2 would empty those fields.
        return [version | {"storage": True} for version in versions if version["name"] == "v1beta1"]
    return versions
