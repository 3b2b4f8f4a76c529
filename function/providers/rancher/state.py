"""What the observed Rancher resources say. ClusterV2 is Ready from the moment it exists, so it says little alone."""

from collections import Counter

from google.protobuf.struct_pb2 import Value

from function.api.base import GROUP
from function.core import names
from function.core.inventory import Inventory
from function.core.observed import Observed
from function.core.structs import NOTHING, items

CLUSTER, POOL, SYNC = "rancher/cluster", "rancher/pool", "rancher/sync"

REVISION = f"{GROUP}/revision"
"""An annotation of the cluster in Rancher. Reading it back shows whether the provider has applied the spec."""
KNOWN_FAULT = "cluster_registration_token"
"""Marks the error with which some builds of the provider fail every observation of a ClusterV2 that exists."""


def entries(inventory: Inventory, *, live: bool = False) -> dict[str, Value]:
    """Get the ClusterV2's machine pools by name: as asked for, or as Rancher has them."""
    memo = "live pools" if live else "pools"
    if memo not in inventory.memo:
        cluster = inventory.living(CLUSTER)
        pools = (
            (cluster.status_value if live else cluster.spec_value)("rkeConfig", "machinePools") if cluster else NOTHING
        )
        inventory.memo[memo] = {pool_name(pool): pool for pool in items(pools)}
    found: dict[str, Value] = inventory.memo[memo]
    return found


def pool_name(entry: Value) -> str:
    """Read a machine pool's name."""
    return entry.struct_value.fields.get("name", NOTHING).string_value


def sync(inventory: Inventory) -> Observed | None:
    """Get the ClusterSync, which knows whether the cluster is up."""
    watchers = inventory.of(SYNC)
    return watchers[0] if watchers else None


def has_been_up(inventory: Inventory) -> bool:
    """Tell whether the cluster has ever been seen to work."""
    cluster, watcher = inventory.get(CLUSTER), sync(inventory)
    return bool(cluster and (cluster.adopted or "up" in cluster.memory or (watcher and watcher.created)))


def never_came_up(inventory: Inventory) -> bool:
    """Tell whether the provider has given up waiting for a cluster that never worked. Its id is no sign of life."""
    watcher = sync(inventory)
    return bool(watcher and watcher.creation_failed and not has_been_up(inventory))


def node_counts(inventory: Inventory) -> Counter[str]:
    """Count the nodes that have joined, by pool."""
    if "nodes" not in inventory.memo:
        watcher = sync(inventory)
        nodes = items(watcher.status_value("nodes")) if watcher else ()
        labels = (node.struct_value.fields.get("labels", NOTHING).struct_value.fields for node in nodes)
        inventory.memo["nodes"] = Counter([found.get(names.POOL, NOTHING).string_value for found in labels])
    counts: Counter[str] = inventory.memo["nodes"]
    return counts


def pool_nodes(config: Observed, inventory: Inventory) -> int | None:
    """Count a pool's nodes, if Rancher shows which pool its nodes are in."""
    counts = node_counts(inventory)
    labelled = any(counts) or (counts and (cluster := inventory.get(CLUSTER)) and cluster.adopted)
    return counts.get(config.suffix, 0) if labelled else None


def pool_health(config: Observed, inventory: Inventory) -> str:
    """A pool is ready once its nodes have joined. `synced` alone may be from before the pool was added."""
    slot, watcher, live = config.suffix, sync(inventory), entries(inventory, live=True)
    entry = entries(inventory).get(slot)
    if not config.ready:
        return "is not ready"
    if entry is None or not watcher or inventory.awaited(watcher) or (live and slot not in live):
        return "waits for Rancher to build it"
    wanted, joined = int(entry.struct_value.fields.get("quantity", NOTHING).number_value), pool_nodes(config, inventory)
    return f"has {joined} of {wanted} nodes" if joined is not None and joined < wanted else ""


def pool_in_use(config: Observed, inventory: Inventory) -> bool:
    """Rancher needs a pool's config until it has let go of the pool."""
    return config.suffix in entries(inventory) or config.suffix in entries(inventory, live=True)


def credential_id(credential: Observed) -> str:
    """Get the id that Rancher gave a credential. It outlives a lost status, as the external name."""
    return credential.status("id") or credential.external_name


def credential_in_use(credential: Observed, inventory: Inventory) -> bool:
    """Tell whether the cluster names a credential. Its machines cannot be deleted without it."""
    return _mentioned(credential_id(credential), inventory)


def copy_in_use(copy: Observed, inventory: Inventory) -> bool:
    """Tell whether the cluster names a Secret or ConfigMap that was copied to Rancher."""
    return _mentioned(copy.spec("name"), inventory)


def _mentioned(text: str | None, inventory: Inventory) -> bool:
    cluster = inventory.living(CLUSTER)
    return bool(text and cluster and cluster.mentions(text))


def cluster_health(cluster: Observed, _: Inventory) -> str:
    """Under the known fault a ClusterV2 is never Ready, but it does get its id."""
    return "" if cluster.ready or (has_known_fault(cluster) and cluster.status("clusterV1Id")) else "is not ready"


def has_known_fault(cluster: Observed) -> bool:
    """Tell whether the provider is a build that cannot observe a ClusterV2 to the end."""
    return bool(cluster.failure and KNOWN_FAULT in cluster.failure[1])


def cluster_error(cluster: Observed, message: str) -> str:
    """The known fault does no harm until there is an edit to apply."""
    if not has_known_fault(cluster):
        return message
    if cluster.status("annotations", REVISION) in (None, cluster.spec("annotations", REVISION)):
        return ""
    return f"this build of provider-rancher2 fails on {KNOWN_FAULT} and cannot apply the edit. Install a fixed build"


def sync_health(watcher: Observed, _: Inventory) -> str:
    """`synced` is the cluster's Updated condition in Rancher."""
    return (
        ""
        if watcher.ready and watcher.status("synced") is not False
        else "waits for Rancher to finish with the cluster"
    )


def endpoint_is_on(cluster: Observed) -> bool:
    """Tell whether Rancher has the local auth endpoint on, so that a token minted now is for this cluster alone."""
    if cluster.status("name") or cluster.adopted:  # The status echoes the settings, so it can be believed.
        return cluster.status("localAuthEndpoint", "enabled") is True
    return cluster.spec("localAuthEndpoint", "enabled") is True
