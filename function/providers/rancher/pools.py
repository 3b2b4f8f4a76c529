"""The ClusterV2's machine pools. Rancher deletes the machines of a pool that the list lacks, so it is never partial."""

import functools
from collections.abc import Iterator
from typing import Any

from function.api.base import JSON
from function.api.claim import ClusterSpec
from function.api.pools import NodePool
from function.core import names
from function.core.claim import Pool
from function.core.draft import Draft
from function.core.kinds import Hazard, Kind, Resource
from function.core.observed import Observed
from function.core.structs import find
from function.providers.common import taints
from function.providers.rancher import state
from function.providers.rancher.drivers import DRIVERS
from function.providers.rancher.rules import machines_change
from function.providers.rancher.supplies import Supplies
from function.providers.terraform import terraform

CONTROL_PLANE = "control-plane"


def control_plane_pool(spec: ClusterSpec) -> list[NodePool]:
    """Add a pool for etcd and the control plane, unless the claim places those itself."""
    if spec.rancher.driver not in DRIVERS or any(set(pool.roles) - {"worker"} for pool in spec.node_pools):
        return []
    return [_control_plane(3 if spec.high_availability else 1)]


@functools.cache
def _control_plane(count: int) -> NodePool:
    return NodePool.model_construct(name=CONTROL_PLANE, size="medium", count=count, roles=["controlPlane", "etcd"])


def members(pools: list[Pool], role: str) -> int:
    """Count the nodes that have a role."""
    return sum(pool.spec.most for pool in pools if role in (pool.spec.roles or ("worker",)))


def machine_pools(draft: Draft, kind: Kind, supplies: Supplies) -> list[Any]:
    """Ask for each pool's machine config, and list the pools that the ClusterV2 should have now."""
    inventory, adopted = draft.inventory, draft.spec.adopted_pools()
    standing = state.entries(inventory)
    # If a machine config has been lost, its pool must keep its name.
    generations = dict(sorted(map(names.split_slot, standing)))
    sole_etcd = members(draft.claim.pools, "etcd") == 1
    build = functools.partial(_config, kind, sole_etcd)
    listed: dict[str, Any] = {}
    running = []
    for pool in draft.claim.pools:
        slot = name = pool.spec.name
        if name in adopted:
            config_name = adopted[name]
        else:
            config = draft.add_pool(kind, pool, build, generations.get(name, 1))
            slot, old = config.key.rpartition("/")[2], inventory.get(config.key)
            config_name = (old and old.status("name")) or _standing(standing, slot, "machineConfig", "name")
            if old and slot in standing:
                running.append((name, old, config))
        own_credential = pool.spec.rancher.cloud_credential
        credential = supplies.credential(own_credential, draft.spec.rancher.driver)
        if own_credential and not credential:
            credential = _standing(standing, slot, "cloudCredentialSecretName") or None
        if config_name and (credential or not own_credential or name in adopted):
            listed[slot] = _entry(draft, pool, slot, config_name, credential)
        elif slot in standing:
            listed[slot] = standing[slot]
        else:
            supplies.awaited = "its machine configs"
    if draft.claim.record is not draft.claim.previous:
        draft.notes.events = _rolling_together(running)
    for slot in standing.keys() - listed.keys():
        _see_out(draft, slot, listed)
    return [listed[slot] for slot in sorted(listed)]


def _rolling_together(running: list[tuple[str, Observed, Resource]]) -> Iterator[str]:
    rolling = [name for name, old, config in running if machines_change(old, config)]
    if len(rolling) > 1:
        yield f"Rancher now replaces the machines of these pools side by side: {', '.join(rolling)}"


def _see_out(draft: Draft, slot: str, listed: dict[str, Any]) -> None:
    """Keep a pool that is to go until the others are ready. The guard asks for consent, through its machine config."""
    if not draft.inventory.get(f"{state.POOL}/{slot}"):
        consent = f"pool/{names.split_slot(slot)[0]}"
        draft.hazards.append((state.CLUSTER, Hazard("spec.nodePools", f'pool "{slot}" would be deleted', consent)))
    if not draft.pools_ready():
        listed[slot] = state.entries(draft.inventory)[slot]


def _standing(standing: dict[str, Any], slot: str, *path: str) -> str:
    return find(standing[slot].struct_value.fields, path).string_value if slot in standing else ""


def _config(kind: Kind, sole_etcd: bool, draft: Draft, pool: Pool, slot: str) -> Resource:
    block = draft.spec.rancher
    fields = {
        "generateName": f"{draft.stem}-{slot}",
        "fleetNamespace": block.fleet_namespace,
        f"{block.driver}Config": [DRIVERS[block.driver].machine(draft.spec, pool)],
    }
    memory: JSON = {"driver": block.driver, "roles": pool.spec.roles or ["worker"], "usedBy": state.CLUSTER}
    if sole_etcd and "etcd" in pool.spec.roles and state.has_been_up(draft.inventory):
        memory["soleEtcd"] = True
    return draft.resource(kind, fields, slot, memory=memory)


def _entry(draft: Draft, pool: Pool, slot: str, config_name: str, credential: str | None) -> JSON:
    spec = pool.spec
    roles = spec.roles or ("worker",)
    return terraform(spec.rancher, skip=("cloud_credential",)) | {
        "name": slot,
        "machineConfig": [{"kind": DRIVERS[draft.spec.rancher.driver].kind, "name": config_name}],
        "cloudCredentialSecretName": credential,
        "quantity": spec.count,
        "etcdRole": "etcd" in roles,
        "controlPlaneRole": "controlPlane" in roles,
        "workerRole": "worker" in roles,
        # A pool's `labels` go on its MachineDeployment. These are the ones that reach the nodes.
        "machineLabels": spec.labels | {names.POOL: slot},
        "taints": taints(spec),
    }
