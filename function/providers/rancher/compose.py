"""The resources of a cluster that Rancher provisions."""

from typing import Any

from pydantic_core import to_json

from function.api.base import JSON, canonical_json
from function.api.rancher_nodes import FleetAgent
from function.core import names, versions
from function.core.draft import Draft
from function.core.observed import Observed
from function.core.rules import unchangeable
from function.core.structs import plain
from function.providers.rancher import state
from function.providers.rancher.config import echo_pod_security_files, rke_config
from function.providers.rancher.kinds import BY_VERSION, Kinds
from function.providers.rancher.operations import operations
from function.providers.rancher.pools import machine_pools, members
from function.providers.rancher.supplies import Supplies
from function.providers.terraform import as_yaml, terraform

_AS_THEY_ARE = (
    "agent_env_vars",
    "annotations",
    "default_cluster_role_for_project_members",
    "default_pod_security_admission_configuration_template_name",
    "enable_network_policy",
    "fleet_namespace",
    "labels",
    "local_auth_endpoint",
)


def compose(draft: Draft) -> None:
    """Ask for the ClusterV2, what it needs first, and what needs it."""
    kinds = _kinds(draft)
    old = draft.inventory.living(state.CLUSTER)
    _cluster(draft, kinds, old)
    # The provider's own reference gives the provisioning cluster's id, and these kinds need the management cluster's.
    cluster_id = (old and old.status("clusterV1Id")) or next(
        (s.spec("clusterId") for s in draft.inventory.of(state.SYNC)), None
    )
    gate = "" if cluster_id else "the cluster"
    _sync(draft, kinds, old, cluster_id, gate)
    for member in draft.spec.rancher.members:
        binding = terraform(member)
        # No field of a binding can change, so another binding is another resource.
        suffix = f"member-{names.digest(canonical_json(binding))}"
        standing = draft.inventory.get(f"{kinds.member.family}/{suffix}")
        binding |= {
            "name": f"{draft.stem}-{suffix}",
            "clusterId": cluster_id or (standing and standing.spec("clusterId")),
        }
        draft.add(kinds.member, binding, suffix, gate=gate)


def _kinds(draft: Draft) -> Kinds:
    """The API version in use wins over the Input."""
    in_use = (old.kind.api_version.rpartition("/")[2] for old in draft.inventory if old.key.startswith("rancher/"))
    return BY_VERSION[next(in_use, draft.claim.settings.providers.rancher.api_version)]


def _cluster(draft: Draft, kinds: Kinds, old: Observed | None) -> None:
    spec, block = draft.spec, draft.spec.rancher
    name = spec.adopt.id.rpartition("/")[2] if spec.adopt else draft.stem
    supplies = Supplies(draft, kinds, name)
    version = versions.choose(draft.claim, old, ("kubernetesVersion",))
    # Rancher protects a credential from deletion only when it is named here, at the cluster's level.
    credential = supplies.credential(block.cloud_credential, block.driver) or (
        block.cloud_credential and old and old.standing("cloudCredentialSecretName")
    )
    config = rke_config(draft, old, supplies, "k3s" if "k3s" in version.version else "rke2")
    config["machinePools"] = machine_pools(draft, kinds.pool, supplies) or None
    fields: JSON = terraform(block, only=_AS_THEY_ARE) | {
        "name": name,
        "kubernetesVersion": f"v{version.version.removeprefix('v')}",
        "cloudCredentialSecretName": credential or None,
        "clusterAgentDeploymentCustomization": _agent(block.cluster_agent_deployment_customization),
        "fleetAgentDeploymentCustomization": _agent(block.fleet_agent_deployment_customization),
        "rkeConfig": [config],
    }
    one_shots, counters = operations(block, old)
    memory: JSON = {"driver": block.driver, "region": spec.region, "counters": dict(sorted(counters.items()))}
    revision = names.digest(to_json([fields, memory["counters"]], fallback=plain).decode())
    fields["annotations"] = fields.get("annotations", {}) | {state.REVISION: revision}
    # These come back from Rancher. In the revision, they would turn its own changes into updates.
    config |= one_shots
    if block.default_pod_security_admission_configuration_template_name:
        echo_pod_security_files(config, old)

    memory["etcdMembers"] = members(draft.claim.pools, "etcd")
    if state.has_been_up(draft.inventory):
        memory["up"] = True
    # Rancher stores any region, and only the machines fail. Until one has worked, a wrong region can be corrected.
    region = old.memory.get("region", spec.region) if old and not old.uncompared else spec.region
    if region != spec.region and not state.never_came_up(draft.inventory):
        draft.hazards.append((state.CLUSTER, unchangeable("spec.region", region, spec.region)))
    if spec.high_availability:
        memory["highAvailability"] = True
    # The provider saves the name only when the create ends, up to half an hour on, and a restart would lose it.
    external_name = f"{block.fleet_namespace}/{name}"
    gate = "" if spec.adopt else supplies.awaited
    cluster = draft.add_cluster(kinds.cluster, fields, version, memory=memory, external_name=external_name, gate=gate)
    if supplies.awaited:
        cluster.pending = f"waits for {supplies.awaited}"


def _agent(agent: FleetAgent | None) -> list[Any] | None:
    if agent is None:
        return None
    return [terraform(agent, skip=("override_affinity",)) | {"overrideAffinity": as_yaml(agent.override_affinity)}]


def _sync(draft: Draft, kinds: Kinds, old: Observed | None, cluster_id: str | None, gate: str) -> None:
    """Ask for the ClusterSync, which gives readiness and the kubeconfig.

    The kubeconfig's token is the provider's own Rancher user's, and is limited to this cluster only if the local auth
    endpoint is on when it is minted. Any other token must not even be written to the claim's namespace, so each case
    has a ClusterSync of its own.
    """
    scoped = draft.publishes = draft.spec.rancher.local_auth_endpoint.enabled
    sync = draft.add(
        kinds.sync, {"clusterId": cluster_id, "synced": True}, "scoped" if scoped else "unscoped", gate=gate
    )
    if scoped:
        sync.spec["writeConnectionSecretToRef"] = {"name": f"{draft.stem}-rancher"}
        if old and not state.endpoint_is_on(old):
            sync.gate = gate or "Rancher to switch the local auth endpoint on"
