"""The claim's status. These models give the XRD its schema; the function writes the same shape as plain data."""

from typing import Literal

from function.api.base import Model, doc


class PoolStatus(Model):
    """A node pool. While one is being replaced, both the old and the new are listed."""

    name: str | None = doc("The pool's name in the claim.")
    id: str | None = doc("Its id in the cloud.")
    ready: bool | None = doc("Whether it is ready.")
    nodes: int | None = doc("How many nodes it has, where the provider reports that.")


class AddonStatus(Model):
    """An add-on."""

    name: str | None = doc("Its name. For a ProviderConfig, the name to refer to it by.")
    type: str | None = doc("etcd, razee, helm, providerConfig/kubernetes or providerConfig/helm.")
    ready: bool | None = doc("Whether it is ready.")
    endpoints: list[str] = doc("Client URLs of an etcd cluster, from inside the cluster.", list)


class ClusterStatus(Model):
    """What the cluster looks like now."""

    phase: Literal["Provisioning", "Ready", "Updating", "Held", "Failing"] | None = doc("The conditions in one word.")
    provisioned: bool | None = doc("True from the first time that everything was ready.")
    cluster_id: str | None = doc("The cluster's id in the cloud.", alias="clusterID")
    endpoint: str | None = doc("The URL of the Kubernetes API.")
    version: str | None = doc("The running version.")
    connection_secret: str | None = doc("The name of the Secret with the kubeconfig.")
    node_pools: list[PoolStatus] = doc("The node pools.", list)
    addons: list[AddonStatus] = doc("The add-ons.", list)
    warnings: list[str] = doc("Things worth knowing that do not make the cluster unready.", list)
