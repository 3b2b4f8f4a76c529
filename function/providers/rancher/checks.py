"""What Rancher would accept, and then wait on for ever."""

import re

from function.api.base import Findings
from function.core.claim import Claim
from function.core.structs import pick
from function.providers.common import check_ranges, check_tag_keys
from function.providers.rancher.drivers import DRIVERS, VM_SHAPE
from function.providers.rancher.pools import CONTROL_PLANE, control_plane_pool, members

_DEFAULT_RANGES = {"podCIDR": "10.42.0.0/16", "serviceCIDR": "10.43.0.0/16"}
_REGIONS = {
    "digitalocean": (r"[a-z]{3}[0-9]", "fra1"),
    "amazonec2": (r"[a-z]+(-[a-z]+)+-[0-9]+", "eu-west-1"),
    "azure": (r"[a-z]+[0-9]*", "westeurope"),
}
_MACHINE_FIELDS = ("size", "machineType", "diskGiB", "spot", "zones")


def check(claim: Claim) -> Findings:
    """Check a claim."""
    spec, block = claim.spec, claim.spec.rancher
    yield from check_ranges(spec.network, _DEFAULT_RANGES, ipv6=True)
    if spec.adopt and not re.fullmatch(rf"{block.fleet_namespace}/[-a-z0-9]+", spec.adopt.id):
        yield (
            "spec.adopt.id",
            f"must be {block.fleet_namespace}/NAME. For another workspace, set rancher.fleetNamespace",
        )
    files = [s.configmap.name for entry in block.machine_selector_files for s in entry.file_sources if s.configmap]
    if len(set(files)) < len(files):
        yield "spec.rancher.machineSelectorFiles", "two configmap sources have one name. Give each its own"
    if block.driver in DRIVERS:
        yield from _check_driver(claim)
        yield from _check_roles(claim)
        yield from _check_adopted_pools(claim)


def _check_driver(claim: Claim) -> Findings:
    spec, block, driver = claim.spec, claim.spec.rancher, claim.spec.rancher.driver
    if not block.cloud_credential:
        yield "spec.rancher.cloudCredential", "is required. Give {secretName: ...}, or the {id: ...} of one in Rancher"
    if driver in ("amazonec2", "vsphere", "harvester") and driver not in block.model_fields_set:
        yield f"spec.rancher.{driver}", f"is required with driver {driver}. See kubectl explain for its fields"
    if driver in _REGIONS and not re.fullmatch(_REGIONS[driver][0], spec.region):
        yield "spec.region", f'"{spec.region}" is not a region of {driver}. Use one such as {_REGIONS[driver][1]}'
    if driver in ("amazonec2", "azure"):
        yield from check_tag_keys(spec.tags)
    credentials = (block.cloud_credential, *(pool.rancher.cloud_credential for pool in spec.node_pools))
    if driver == "vsphere" and any(credential and credential.secret_name for credential in credentials):
        for name in ("vcenter", "username"):
            if not block.vsphere.at(name):
                yield f"spec.rancher.vsphere.{name}", "is required to compose a credential from a Secret"
    for pool in claim.pools:
        if driver in ("vsphere", "harvester") and pool.machine.type and not VM_SHAPE.fullmatch(pool.machine.type):
            field = "size" if pool.spec.size else "machineType"
            yield (
                f"{pool.path}.{field}",
                f'"{pool.machine.type}" is not a {driver} machine. Write one such as 4cpu-16gb',
            )
        if driver == "azure" and pool.spec.zones not in ([], ["1"], ["2"], ["3"]):
            yield f"{pool.path}.zones", 'an Azure pool lives in one zone. Use ["1"], ["2"] or ["3"]'


def _check_roles(claim: Claim) -> Findings:
    spec = claim.spec
    if control_plane_pool(spec):
        if any(pool.name == CONTROL_PLANE for pool in spec.node_pools):
            way_out = "Give it roles: [etcd, controlPlane], or another name"
            yield f"spec.nodePools[{CONTROL_PLANE}].roles", f"a pool of this name is added for you. {way_out}"
        if spec.adopt:
            yield "spec.nodePools", "an adopted cluster has its own control plane. Give each pool its roles"
        return
    counts = {role: members(claim.pools, role) for role in ("etcd", "controlPlane", "worker")}
    if missing := [role for role, count in counts.items() if not count]:
        yield "spec.nodePools", f"no pool has the role {' or '.join(missing)}, and Rancher would wait for ever. Add it"
    elif counts["etcd"] not in (1, 3, 5, 7):
        yield "spec.nodePools", f"{counts['etcd']} nodes have the role etcd. Use 1, 3, 5 or 7 in all"
    elif spec.high_availability and (counts["etcd"] < 3 or counts["controlPlane"] < 2):
        yield "spec.highAvailability", "needs at least 3 etcd and 2 controlPlane nodes. Raise the pools' counts"


def _check_adopted_pools(claim: Claim) -> Findings:
    """The provider cannot adopt a machine config, so an adopted pool's machines are out of reach."""
    before = claim.previous.effective if claim.previous else {}
    old_pools = {pool["name"]: pool for pool in before.get("nodePools", ())}
    was_adopted = {pool["name"]: pool["id"] for pool in before.get("adopt", {}).get("nodePools", ())}
    way_out = "To change its machines, add a new pool and remove this one"
    for pool in claim.record.effective.get("nodePools", ()) if was_adopted and claim.spec.node_pools else ():
        if (name := str(pick(pool, ("name",)))) in was_adopted:
            if claim.spec.adopted_pools().get(name) != was_adopted[name]:
                yield f"spec.adopt.nodePools[{name}]", f"must stay as it is while the pool is in the claim. {way_out}"
            for field in _MACHINE_FIELDS:
                if pool.get(field) != old_pools[name].get(field):
                    yield f"spec.nodePools[{name}].{field}", f"cannot change on an adopted pool. {way_out}"
