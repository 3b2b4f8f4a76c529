"""Rancher's kinds, in both API versions."""

from typing import Any, NamedTuple

from function.core.kinds import Kind
from function.core.rules import Remembered, fixed
from function.providers.rancher import rules, state

_GROUP = "rancher2.m.contrib.crossplane.io"


class Kinds(NamedTuple):
    """The kinds in one API version."""

    credential: Kind
    secret: Kind
    config_map: Kind
    pool: Kind
    cluster: Kind
    sync: Kind
    member: Kind


def _kinds(version: str) -> Kinds:
    def kind(family: str, name: str, group: str = "rancher", **facts: Any) -> Kind:
        return Kind(family, f"{group}.{_GROUP}/{version}", name, "provider-rancher2", **facts)

    return Kinds(
        credential=kind("rancher/credential", "CloudCredential", in_use=state.credential_in_use),
        secret=kind("rancher/secret", "SecretV2", "k8s", in_use=state.copy_in_use),
        config_map=kind("rancher/configmap", "ConfigMapV2", "k8s", in_use=state.copy_in_use),
        # A pool is an entry in the ClusterV2. Its machine config stands for it.
        pool=kind(
            state.POOL,
            "MachineConfigV2",
            noun="pool",
            vital="spec.nodePools",
            consent="pool",
            rules=(rules.sole_etcd_node_stays,),
            replace_on=(
                Remembered("roles", ".roles"),
                Remembered("driver", "spec.rancher.driver"),
                *fixed("spec.rancher.fleetNamespace", "fleetNamespace"),
            ),
            health=state.pool_health,
            in_use=state.pool_in_use,
            nodes=state.pool_nodes,
        ),
        cluster=kind(
            state.CLUSTER,
            "ClusterV2",
            vital="spec.provider",
            rules=(
                *fixed("spec.rancher.fleetNamespace", "fleetNamespace"),
                *fixed("spec.rancher.dataDirectories", "rkeConfig.dataDirectories"),
                Remembered("driver", "spec.rancher.driver"),
                *rules.CLUSTER_RULES,
            ),
            named_by_us=True,
            health=state.cluster_health,
            error=state.cluster_error,
        ),
        sync=kind(state.SYNC, "ClusterSync", health=state.sync_health),
        member=kind("rancher/member", "ClusterRoleTemplateBinding"),
    )


BY_VERSION = {version: _kinds(version) for version in ("v1", "v1alpha1")}
