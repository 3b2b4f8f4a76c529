"""Every portable field, on every provider, changes what is composed or is refused by name."""

import pytest

from function.api.claim import ClusterSpec, Network
from function.api.parse import children
from function.api.pools import NodePool
from function.core.names import MEMORY, RECORD
from function.providers import PROVIDERS
from tests.support import IDS_ALLOWED, patched
from tools.examples import examples

CHART = {"repository": "https://charts.example.com", "name": "a", "version": "1.0.0"}
# For each field, values to try. Some only suit one provider, and the others must then refuse them.
VALUES = {
    "region": ["ams3", "us-east4", "us-east-2", "eastus"],
    "version": ["1.33", "1.33.5-gke.1", "v1.33.5+rke2r1"],
    "highAvailability": [True, False],
    "maintenance": [{"day": "monday", "startTime": "05:00"}],
    "tags": [["extra"]],
    "providerConfigRef": [{"name": "other"}],
    "connectionSecret": [{"name": "other"}],
    "deletionPolicy": ["Orphan"],
    "deletionProtection": [False],
    "adopt": [{"id": "bd5f5959-5e1e-4205-a714-a914373942af"}],
    "addons": [{"helm": [{"name": "a", "chart": CHART}]}],
    "network.existing": [{"name": "shared"}],
    "network.nodeCIDR": ["10.220.0.0/20"],
    "network.podCIDR": ["10.224.0.0/16"],
    "network.serviceCIDR": ["10.230.0.0/20"],
    "network.apiAllowedCIDRs": [["198.51.100.0/24"]],
    "nodePools.name": ["renamed"],
    "nodePools.size": ["large", "small"],
    "nodePools.machineType": ["16cpu-64gb"],
    "nodePools.count": [7],
    "nodePools.autoscaling": [{"min": 3, "max": 7}],
    "nodePools.labels": [{"extra": "a"}],
    "nodePools.taints": [[{"key": "extra", "effect": "PreferNoSchedule"}]],
    "nodePools.zones": [["3"], ["europe-west1-d"]],
    "nodePools.spot": [True, False],
    "nodePools.diskGiB": [333],
    "nodePools.roles": [["controlPlane", "worker"]],
}
INSTEAD_OF = {"size": "machineType", "machineType": "size", "count": "autoscaling", "autoscaling": "count"}
FOLDERS = ("digitalocean", "gke", "gke-on-azure", "gke-on-azure-full", "rancher", "rancher-drivers", "rancher-full")


def test_the_table_has_every_portable_field():
    fields = {
        *children(ClusterSpec),
        *(f"network.{n}" for n in children(Network)),
        *(f"nodePools.{n}" for n in children(NodePool)),
    }
    # The provider chooses among the cases, and consent changes what is accepted rather than what is composed.
    others = {
        "provider",
        "allowDisruption",
        "network",
        "nodePools",
        *PROVIDERS,
        *(f"nodePools.{name}" for name in PROVIDERS),
    }
    assert fields - others == VALUES.keys()


def _with(spec, field, value):
    parent, _, name = field.rpartition(".")
    if parent != "nodePools":
        return patched(spec, {parent: {name: value}} if parent else {name: value})
    *pools, last = spec.get("nodePools") or [{"name": "a", "size": "small", "count": 1}]
    return spec | {"nodePools": [*pools, patched(last, {INSTEAD_OF.get(name, name): None} | {name: value})]}


def _outcome(found, spec):
    world = found._replace(claim=found.claim | {"spec": spec}, settings=IDS_ALLOWED).world().settle()
    for resource in world.desired.values():
        for annotation in (MEMORY, RECORD):
            resource["metadata"]["annotations"].pop(annotation, None)
    return world


@pytest.mark.parametrize(
    "found", [found for found in examples() if found.folder.name in FOLDERS], ids=lambda found: found.name
)
def test_no_field_is_silently_ignored(found):
    spec = found.claim["spec"]
    before = _outcome(found, spec).desired
    for field, values in VALUES.items():
        parent, _, name = field.rpartition(".")
        for edited in filter(spec.__ne__, (_with(spec, field, value) for value in values)):
            world = _outcome(found, edited)
            if world.problems:
                said = "; ".join(map(str, world.problems))
                assert name in said or f"spec.{parent}:" in said, (field, said)
            elif field == "highAvailability" and any("roles" in pool for pool in spec.get("nodePools", ())):
                # The claim places its own control plane, so this is a demand on it, which from now on must be met.
                memory = world.objects["rancher/cluster"]["metadata"]["annotations"][MEMORY]
                assert ("highAvailability" in memory) is edited[field]
            elif world.desired == before:
                assert edited == _with(spec, field, False), f"{field} changed nothing"
