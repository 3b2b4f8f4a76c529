"""Adds what real providers report and the simulator leaves out, because the function has no use for it."""

import random
from pathlib import Path

import yaml

from benchmarks.workload.claims import random_uuid

TYPICAL = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())


def fill_in(resources: list[dict], chance: random.Random) -> None:
    """Complete the statuses of one composite's resources, in place. What the simulator wrote stays."""
    statuses: dict[tuple[str, str], list[dict]] = {}
    for resource in resources:
        if status := resource.get("status", {}).get("atProvider"):
            statuses.setdefault((resource["apiVersion"].partition(".")[0], resource["kind"]), []).append(status)

    for cluster in statuses.get(("kubernetes", "Cluster"), ()):
        _add(cluster, TYPICAL["digitaloceanCluster"] | {"urn": f"do:kubernetes:{random_uuid(chance)}"})
        for pool in (*cluster.get("nodePool", ()), *statuses.get(("kubernetes", "NodePool"), ())):
            pool["nodes"] = [_droplet(pool["name"], chance) for _ in range(pool.get("actualNodeCount") or 0)]

    pools = statuses.get(("container", "NodePool"), [])
    for pool in pools:
        _add(pool, TYPICAL["gkePool"] | _instance_groups(pool, chance))
    for cluster in statuses.get(("container", "Cluster"), ()):
        # A GKE cluster repeats every one of its pools.
        inline = [_without(pool, "id", "cluster", "location", "project") | {"name": pool["id"]} for pool in pools]
        _add(cluster, TYPICAL["gkeCluster"] | {"nodePool": inline})

    for sync in statuses.get(("rancher", "ClusterSync"), ()):
        for node in sync.get("nodes", ()):
            name = f"node-{chance.randbytes(8).hex()}"
            _add(node, TYPICAL["rancherNode"] | {"id": random_uuid(chance), "name": name, "hostname": name})


def _droplet(pool: str, chance: random.Random) -> dict:
    return TYPICAL["digitaloceanNode"] | {
        "id": random_uuid(chance),
        "name": f"{pool}-{chance.randbytes(3).hex()}",
        "dropletId": str(chance.randrange(10**8, 10**9)),
    }


def _instance_groups(pool: dict, chance: random.Random) -> dict:
    zones = f"https://www.googleapis.com/compute/v1/projects/{pool.get('project')}/zones"
    groups = [(zone, f"gke-{pool['id']}-{chance.randbytes(4).hex()}-grp") for zone in pool.get("nodeLocations", ())]
    return {
        "instanceGroupUrls": [f"{zones}/{zone}/instanceGroupManagers/{name}" for zone, name in groups],
        "managedInstanceGroupUrls": [f"{zones}/{zone}/instanceGroups/{name}" for zone, name in groups],
    }


def _add(status: dict, typical: dict) -> None:
    for name, value in typical.items():
        if isinstance(value, dict):
            # A copy, since the simulator shares objects between spec and status.
            status[name] = dict(status.get(name, {}))
            _add(status[name], value)
        else:
            status.setdefault(name, value)


def _without(data: dict, *names: str) -> dict:
    return {name: value for name, value in data.items() if name not in names}
