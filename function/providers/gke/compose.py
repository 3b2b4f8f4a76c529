"""The Cluster and the NodePools of a GKE cluster."""

import datetime
import math
from typing import get_args

from function.api.base import JSON
from function.api.claim import Day, Maintenance
from function.core import names, versions
from function.core.claim import Pool
from function.core.draft import Draft, reference
from function.core.kinds import Resource
from function.core.observed import Observed
from function.core.structs import constant
from function.providers.common import start_time
from function.providers.gke.kinds import CLUSTER, POOL, SERVICE_ACCOUNT, is_zone, region_of
from function.providers.gke.network import compose_identity, compose_network

_EFFECTS = {"NoSchedule": "NO_SCHEDULE", "PreferNoSchedule": "PREFER_NO_SCHEDULE", "NoExecute": "NO_EXECUTE"}
_A_MONDAY = datetime.datetime(2024, 1, 1)
_ZONES_OF_A_REGION = 3

_RANGES = constant({"clusterSecondaryRangeName": "pods", "servicesSecondaryRangeName": "services"})
# In a release channel GKE upgrades pools itself, so they carry no version.
_MANAGEMENT = constant({"autoRepair": True, "autoUpgrade": True})
_SURGE = constant({"maxSurge": 1, "maxUnavailable": 0})
_SCOPES = constant(["https://www.googleapis.com/auth/cloud-platform"])
_WORKLOAD_IDENTITY = constant({"mode": "GKE_METADATA"})
# Left out of an adopted cluster's spec, these would read as changes that only a new cluster can bring.
_KEPT_ON_ADOPTION = (
    *("datapathProvider", "defaultMaxPodsPerNode", "description", "initialNodeCount", "network", "networkingMode"),
    "subnetwork",
)


def compose(draft: Draft) -> None:
    """Ask for everything that a GKE cluster needs."""
    spec, block = draft.spec, draft.spec.gke
    old = draft.inventory.living(CLUSTER.family)
    location = _location(draft, old)
    version = versions.choose(draft.claim, old, ("minMasterVersion",), ("masterVersion",), minor_ok=True)
    fields: JSON = {
        "project": block.project,
        "location": location,
        "nodeLocations": [zone for zone in block.zones if zone != location] or None,
        # The provider's own protection would keep the control plane while its pools are deleted. Usages do it whole.
        "deletionProtection": False,
        "minMasterVersion": _version_floor(draft, old, version),
        "releaseChannel": {"channel": block.release_channel},
        "maintenancePolicy": spec.maintenance and _maintenance(spec.maintenance),
        **_endpoints(draft, old),
    }
    more: JSON = {"writeConnectionSecretToRef": {"name": f"{draft.stem}-gke"}}
    if spec.adopt:
        fields |= _as_adopted(draft, old)
        if len(spec.adopted_pools()) < len(spec.node_pools) or draft.inventory.get(SERVICE_ACCOUNT.family):
            compose_identity(draft)
    else:
        compose_network(draft)
        # For the default pool that GKE makes and the provider removes. In forProvider, updates would be sent to it.
        more["initProvider"] = {"nodeConfig": {"serviceAccount": compose_identity(draft)}}
        fields |= {
            **reference("network", spec.network.existing),
            **reference("subnetwork", None),
            "removeDefaultNodePool": True,
            "initialNodeCount": 1,
            "networkingMode": "VPC_NATIVE",
            "datapathProvider": "ADVANCED_DATAPATH",
            "ipAllocationPolicy": _RANGES,
            "privateClusterConfig": {"enablePrivateNodes": block.private_nodes, "enablePrivateEndpoint": False},
            "workloadIdentityConfig": {"workloadPool": f"{block.project}.svc.id.goog"},
        }
    cluster = draft.add_cluster(CLUSTER, fields, version, spec=more)
    cluster.external_name = spec.adopt.id.rpartition("/")[2] if spec.adopt else draft.stem
    for pool in draft.claim.pools:
        draft.add_pool(POOL, pool, _pool)


def _location(draft: Draft, old: Observed | None) -> str:
    """A region gives a replicated control plane, and a zone a single one."""
    spec, zones = draft.spec, draft.spec.gke.zones
    if spec.adopt:
        return spec.adopt.id.split("/")[3]
    if spec.high_availability:
        return spec.region
    standing: str = (old and old.spec("location")) or ""
    if is_zone(standing) and region_of(standing) == spec.region and (not zones or standing in zones):
        return standing
    return zones[0] if zones else f"{spec.region}-b"  # Not every region has a zone a.


def _version_floor(draft: Draft, old: Observed | None, choice: versions.Choice) -> str | None:
    """minMasterVersion is a floor that is never read back, so it need not follow GKE's own upgrades."""
    floor: str | None = old.spec("minMasterVersion") if old else None
    if (
        choice.upgrading
        or not floor
        or versions.parse_version(floor).newer_than(versions.parse_version(choice.version))
    ):
        floor = draft.claim.version
    return None if floor == "latest" else floor


def _as_adopted(draft: Draft, old: Observed | None) -> JSON:
    kept = {name: old.standing(name) for name in _KEPT_ON_ADOPTION} if old else {}
    if "release_channel" not in draft.spec.gke.model_fields_set:
        channel = old and old.standing("releaseChannel", "channel")
        kept["releaseChannel"] = {"channel": channel} if channel else None
    return kept


def _maintenance(maintenance: Maintenance) -> JSON:
    if maintenance.day == "any":
        return {"dailyMaintenanceWindow": {"startTime": start_time(maintenance)}}
    hour, minute = map(int, maintenance.start_time.split(":"))
    start = _A_MONDAY + datetime.timedelta(days=get_args(Day).index(maintenance.day) - 1, hours=hour, minutes=minute)
    # GKE wants 48 hours in every 32 days.
    end = start + datetime.timedelta(hours=12)
    recurrence = f"FREQ=WEEKLY;BYDAY={maintenance.day[:2].upper()}"
    return {
        "recurringWindow": {
            "startTime": f"{start.isoformat()}Z",
            "endTime": f"{end.isoformat()}Z",
            "recurrence": recurrence,
        }
    }


def _endpoints(draft: Draft, old: Observed | None) -> JSON:
    """Dropping either block would leave it in force, so each is undone with explicit values."""
    fields: JSON = {}
    allowed, dns = draft.spec.network.api_allowed_cidrs, draft.spec.gke.dns_endpoint
    if allowed or (old and old.spec("masterAuthorizedNetworksConfig")):
        fields["masterAuthorizedNetworksConfig"] = {"cidrBlocks": [{"cidrBlock": c} for c in allowed or ["0.0.0.0/0"]]}
    if dns or (old and old.spec("controlPlaneEndpointsConfig")):
        fields["controlPlaneEndpointsConfig"] = {
            "dnsEndpointConfig": {"allowExternalTraffic": dns},
            "ipEndpointsConfig": {"enabled": not dns},
        }
    return fields


def _pool(draft: Draft, pool: Pool, slot: str) -> Resource:
    spec, machine = pool
    cluster = (draft.cluster and draft.cluster.fields) or {}
    adopted = slot in draft.spec.adopted_pools() or (
        (old := draft.inventory.get(f"{POOL.family}/{slot}")) and old.adopted
    )
    node: JSON = {
        "machineType": machine.type,
        "diskSizeGb": machine.disk_gib if spec.disk_gib or not adopted else None,
        "diskType": spec.gke.disk_type,
        "spot": spec.spot,
        # The provider cannot remove a pool's last label, so there is always one of ours.
        "labels": spec.labels | {names.POOL: spec.name},
        "taint": [{"key": t.key, "value": t.value, "effect": _EFFECTS[t.effect]} for t in spec.taints] or None,
        "tags": draft.spec.tags or None,
    }
    if not adopted:
        node |= reference("serviceAccount", None)
        node["oauthScopes"] = _SCOPES
        node["workloadMetadataConfig"] = None if draft.spec.adopt else _WORKLOAD_IDENTITY
    if machine.gpu_type:
        driver = {"gpuDriverVersion": machine.gpu_driver}
        node["guestAccelerator"] = [
            {"type": machine.gpu_type, "count": machine.gpu_count, "gpuDriverInstallationConfig": driver}
        ]
    location = cluster["location"]
    zones = spec.zones or draft.spec.gke.zones or ([location] if is_zone(location) and not draft.spec.adopt else [])
    fields = {
        "project": cluster["project"],
        "location": location,
        **reference("cluster", None),
        "nodeLocations": zones or None,
        "management": _MANAGEMENT,
        "upgradeSettings": _SURGE,
        "nodeConfig": node,
        **_scale(pool, len(zones)),
    }
    return draft.resource(POOL, fields, slot, external_name=slot)


def _scale(pool: Pool, zones: int) -> JSON:
    """The claim gives totals, and GKE's plain counts are per zone."""
    spec = pool.spec
    if spec.count and zones and spec.count % zones == 0:
        return {"nodeCount": spec.count // zones}
    policy = "ANY" if spec.spot or pool.machine.gpu_type else "BALANCED"
    return {
        # Never nodeCount here: the provider would resize the pool back to it on every poll.
        "initialNodeCount": math.ceil(spec.fewest / (zones or _ZONES_OF_A_REGION)),
        "autoscaling": {"totalMinNodeCount": spec.fewest, "totalMaxNodeCount": spec.most, "locationPolicy": policy},
    }
