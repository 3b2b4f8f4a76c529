"""The resources of a GKE on Azure cluster, or of pools on one that exists."""

from function.api.base import JSON
from function.api.gke_on_azure import Proxy
from function.api.problems import Problem
from function.core import names, versions
from function.core.claim import Pool
from function.core.draft import Draft, reference
from function.core.kinds import Kind, Resource
from function.core.observed import Observed
from function.providers.common import tag_pairs
from function.providers.gke_on_azure.kinds import CLIENT, CLUSTER, CLUSTER_SCOPED, NAMESPACED, POOL, Kinds

DEFAULT_RANGES = {"podCIDR": "10.200.0.0/16", "serviceCIDR": "10.32.0.0/20"}

_VERSION = ("controlPlane", "version")
_NOT_BLOCKS = ("annotations", "clusterRef", "clusterSelector", "labels", "tags")


def compose(draft: Draft) -> None:
    """Ask for the pools, and for the cluster and its Client unless the claim names an existing one."""
    kinds = _kinds(draft)
    if kinds.pool.cluster_scoped and not draft.call.legacy:
        message = "a namespaced composite cannot compose cluster-scoped resources. Use a claim, or switch this off"
        draft.problems.append(Problem("Input.providers.gkeOnAzure.clusterScoped", message))
    if kinds.pool.cluster_scoped and draft.spec.provider_config_ref.kind == "ProviderConfig":
        message = "the cluster-scoped API cannot use a namespaced config. Leave kind out"
        draft.problems.append(Problem("spec.providerConfigRef.kind", message))
    if draft.spec.gke_on_azure.existing_cluster:
        draft.publishes = False
    else:
        _cluster(draft, kinds)
    for pool in draft.claim.pools:
        draft.add_pool(kinds.pool, pool, _pool)


def _kinds(draft: Draft) -> Kinds:
    """The API in use wins over the Input: another kind under the same key would be another object."""
    inventory = draft.inventory
    if old := inventory.of(CLUSTER) or inventory.of(POOL) or inventory.of(CLIENT):
        return CLUSTER_SCOPED if old[0].kind.cluster_scoped else NAMESPACED
    return CLUSTER_SCOPED if draft.claim.settings.providers.gke_on_azure.cluster_scoped else NAMESPACED


def _cluster(draft: Draft, kinds: Kinds) -> None:
    spec, block, plane = draft.spec, draft.spec.gke_on_azure, draft.spec.gke_on_azure.control_plane
    old = draft.inventory.living(CLUSTER)
    version = versions.choose(draft.claim, old, _VERSION)
    if old and version.upgrading and _pools_lag(draft, old):
        # Pools follow the control plane, and cannot follow two steps at once.
        version = versions.Choice(old.status(*_VERSION))
    ranges = DEFAULT_RANGES | spec.network.ranges()
    place = {"project": block.project, "location": spec.region}
    application = {"tenantId": block.tenant_id, "applicationId": block.application_id}
    zones = [{"azureAvailabilityZone": zone, "subnetId": block.subnet_id} for zone in "123" if spec.high_availability]
    fields: JSON = place | {
        "azureRegion": block.azure_region,
        "resourceGroupId": block.resource_group_id or "/".join(block.subnet_id.split("/")[:5]),
        "fleet": {"project": block.project_number},
        "authorization": {
            "adminUsers": [{"username": user} for user in block.admin_users],
            "adminGroups": [{"group": group} for group in block.admin_groups] or None,
        },
        "networking": {
            "virtualNetworkId": block.subnet_id.rsplit("/", 2)[0],
            "podAddressCidrBlocks": [ranges["podCIDR"]],
            "serviceAddressCidrBlocks": [ranges["serviceCIDR"]],
        },
        "controlPlane": {
            "version": version.version,
            "subnetId": block.subnet_id,
            "sshConfig": {"authorizedKey": block.ssh_public_key},
            "vmSize": plane.vm_size,
            "tags": tag_pairs(spec.tags) or None,
            "rootVolume": plane.root_volume_gib and {"sizeGib": plane.root_volume_gib},
            "mainVolume": plane.main_volume_gib and {"sizeGib": plane.main_volume_gib},
            "databaseEncryption": plane.encryption_key_id and {"keyId": plane.encryption_key_id},
            "proxyConfig": _proxy(block.proxy),
            "replicaPlacements": zones or None,
        },
    }
    gate = ""
    if block.authentication == "Federation":
        fields["azureServicesAuthentication"] = application
    elif spec.adopt:
        fields["client"] = old and old.standing("client")
    else:
        draft.add(kinds.client, place | application, external_name=draft.stem)
        # The provider has no reference for this field.
        fields["client"] = f"projects/{block.project_number}/locations/{spec.region}/azureClients/{draft.stem}"
        gate = "" if draft.inventory.ready(CLIENT) else "its Client"
    cluster = draft.add_cluster(
        kinds.cluster, _spelt(kinds.cluster, fields), version, gate=gate, external_name=draft.stem
    )
    if spec.high_availability:
        cluster.memory["highAvailability"] = True


def _pools_lag(draft: Draft, cluster: Observed) -> bool:
    running = versions.parse_version(cluster.status(*_VERSION))
    pools = (pool for pool in draft.inventory.of(POOL) if pool.created)
    return any(running.newer_than(versions.parse_version(pool.standing("version") or "")) for pool in pools)


def _pool(draft: Draft, pool: Pool, slot: str) -> Resource:
    spec, block, own = pool.spec, draft.spec.gke_on_azure, pool.spec.gke_on_azure
    kind = _kinds(draft).pool
    version = _pool_version(draft, draft.inventory.living(f"{POOL}/{slot}"))
    if version.problem:
        draft.problems.append(version.problem)
    fields = {
        "project": block.project,
        "location": draft.spec.region,
        **reference("cluster", block.existing_cluster),
        "version": version.version,
        "subnetId": own.subnet_id or block.subnet_id,
        "azureAvailabilityZone": spec.zones[0] if spec.zones else "1",
        "annotations": own.annotations or None,
        "autoscaling": {"minNodeCount": spec.fewest, "maxNodeCount": spec.most},
        "maxPodsConstraint": {"maxPodsPerNode": own.max_pods_per_node},
        "management": {"autoRepair": own.auto_repair},
        "config": {
            "vmSize": pool.machine.type,
            "sshConfig": {"authorizedKey": own.ssh_public_key or block.ssh_public_key},
            "rootVolume": pool.machine.disk_gib and {"sizeGib": pool.machine.disk_gib},
            "labels": spec.labels or None,
            "tags": tag_pairs(draft.spec.tags) | own.tags or None,
            "proxyConfig": _proxy(own.proxy or block.proxy),
        },
    }
    # Other claims may have pools of the same name on an existing cluster.
    name = f"{slot[:30].rstrip('-')}-{names.digest(draft.stem, slot)}"
    # The reference resolves before the cluster exists, so without a gate the create would fail and fail again.
    gate = "" if block.existing_cluster or draft.inventory.ready(CLUSTER) else "the cluster"
    return draft.resource(kind, _spelt(kind, fields), slot, external_name=name, gate=gate, pending=version.pending)


def _pool_version(draft: Draft, old: Observed | None) -> versions.Choice:
    """Pools on our own cluster follow its running version, so that they are never ahead of it."""
    cluster = draft.inventory.living(CLUSTER)
    if not cluster:
        return versions.choose(draft.claim, old, ("version",))
    running, own = cluster.status(*_VERSION), old and old.standing("version")
    if running and own and versions.parse_version(running).newer_than(versions.parse_version(own)):
        return versions.Choice(running, upgrading=True)
    return versions.Choice(own or cluster.standing(*_VERSION))


def _proxy(proxy: Proxy | None) -> JSON | None:
    return {"resourceGroupId": proxy.resource_group_id, "secretId": proxy.secret_id} if proxy else None


def _spelt(kind: Kind, fields: JSON) -> JSON:
    """The cluster-scoped API spells each nested block as a list of one."""
    if not kind.cluster_scoped:
        return fields
    return {
        name: [_spelt(kind, value)] if isinstance(value, dict) and name not in _NOT_BLOCKS else value
        for name, value in fields.items()
    }
