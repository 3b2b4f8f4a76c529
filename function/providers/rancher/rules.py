"""The changes that Rancher would carry out, and a cluster would not survive."""

import json
from typing import Any

import yaml

from function.api.base import JSON
from function.api.rancher_nodes import FROZEN_KEYS
from function.core import names
from function.core.kinds import Hazard, Resource
from function.core.observed import Observed
from function.core.rules import keeps_quorum, stays_highly_available, unchangeable
from function.core.structs import pick

RESTORE = "etcdSnapshotRestore"

_ROLES = ("etcdRole", "controlPlaneRole", "workerRole")
_NETWORK_DEFAULTS = {"cluster-cidr": "10.42.0.0/16", "service-cidr": "10.43.0.0/16"}
_NETWORK_FIELDS = {"cni": "rancher.cni", "cluster-cidr": "network.podCIDR", "service-cidr": "network.serviceCIDR"}


def machines_change(old: Observed, new: Resource) -> bool:
    """Tell whether a machine config changes, which replaces every machine of its pool."""
    driver = f"{new.memory['driver']}Config"
    return bool(old.spec(driver) != (new.fields or {})[driver])


def sole_etcd_node_stays(old: Observed, new: Resource) -> Hazard | None:
    """Replacing the only etcd node can lose the cluster, if the old machine goes before the new member is healthy."""
    if old.memory.get("soleEtcd") and machines_change(old, new):
        consent = f"pool/{names.split_slot(old.suffix)[0]}"
        return Hazard(".size", "this replaces the machine of the only etcd node. Take a snapshot first", consent)
    return None


def _before(old: Observed, *path: str) -> Any:
    return old.status(*path) if old.uncompared else old.spec(*path)


def _network_stays(old: Observed, new: Resource) -> Hazard | None:
    path = ("rkeConfig", "machineGlobalConfig")
    before, after = _before(old, *path), pick(new.fields, path)
    if before == after or (old.uncompared and not old.status("id")):
        return None
    wanted = _NETWORK_DEFAULTS | json.loads(after or "{}")
    standing = _NETWORK_DEFAULTS | ({"cni": "calico"} if "cni" in wanted else {}) | (yaml.safe_load(before or "") or {})
    for key in FROZEN_KEYS:
        if standing.get(key) != wanted.get(key):
            field = _NETWORK_FIELDS.get(key, f"rancher.machineGlobalConfig.{key}")
            return unchangeable(f"spec.{field}", standing.get(key), wanted.get(key))
    return None


def _quorum_stays(old: Observed, new: Resource) -> Hazard | None:
    # From memory, not from the pool list, which counts old and new while an etcd pool is being replaced.
    before = None if old.uncompared else old.memory.get("etcdMembers")
    if before is None:
        pools = _before(old, "rkeConfig", "machinePools") or ()
        before = sum(pool.get("quantity", 1) for pool in pools if pool.get("etcdRole"))
    return keeps_quorum("spec.nodePools", before, new.memory["etcdMembers"])


def _restore_needs_consent(old: Observed, new: Resource) -> Hazard | None:
    if "counters" in old.memory and new.memory["counters"].get(RESTORE, 0) > old.memory["counters"].get(RESTORE, 0):
        return Hazard(f"spec.rancher.{RESTORE}", "a restore discards all that the cluster has stored since", "etcd")
    return None


def _adopted_pools_stay(old: Observed, new: Resource) -> Hazard | None:
    """Guard adopted pools, which have no machine config of ours to stand for them."""
    if not old.adopted:
        return None
    wanted = {
        pool["name"]: pool for pool in pick(new.fields, ("rkeConfig", "machinePools")) or () if type(pool) is dict
    }
    for pool in _before(old, "rkeConfig", "machinePools") or ():
        name, config = pool.get("name"), pick(pool, ("machineConfig", "name"))
        if old.uncompared and config != pick(wanted.get(name), ("machineConfig", "name")):
            way_out = f"List it in spec.nodePools, and here as {{name: {name}, id: {config}}}"
            return Hazard("spec.adopt.nodePools", f'the cluster has a pool "{name}". {way_out}')
        if name in wanted and _roles(pool) != _roles(wanted[name]):
            return unchangeable(f"spec.nodePools[{name}].roles", _roles(pool), _roles(wanted[name]), "Change it back")
    return None


def _roles(pool: JSON) -> list[str]:
    return [role.removesuffix("Role") for role in _ROLES if pool.get(role)]


CLUSTER_RULES = (stays_highly_available, _network_stays, _quorum_stays, _restore_needs_consent, _adopted_pools_stay)
