"""Checks that several scenarios make."""

import base64

from function.core.structs import pick
from tests.e2e.harness import ref
from tests.e2e.scenarios.cluster import Cluster

_NODE_COUNTS = {
    "digitalocean": ("nodeCount",),
    "gke": ("nodeCount",),
    "gkeOnAzure": ("autoscaling", "maxNodeCount"),
}


def nodes_in_the_cloud(cluster: Cluster, resources: dict, pool: str) -> int:
    if cluster.provider == "rancher":
        pools = pick(resources["rancher/cluster"], ("status", "atProvider", "rkeConfig", "machinePools"))
        return next(entry["quantity"] for entry in pools if entry["name"] == pool)
    status = resources[f"{cluster.provider}/pool/{pool}"]["status"]["atProvider"]
    return pick(status, _NODE_COUNTS[cluster.provider])


def assert_secret_follows_the_cloud(cluster: Cluster) -> None:
    """Rotates what the kubeconfig holds, and waits for each of the claim's Secrets to have it.

    GKE's has a CA and no token. GKE on Azure's has neither, so its Secret is damaged instead, and must be repaired.
    """
    before = cluster.secret()
    fresh = cluster.providers.rotate(cluster.id)
    expected = {"token": fresh.token, "clusterCA": base64.b64decode(fresh.ca).decode()}
    in_kubeconfig = [fresh.token, fresh.ca]
    if cluster.provider == "gke":
        del expected["token"], in_kubeconfig[0]
    if cluster.provider == "gkeOnAzure":
        secret = ref("v1", "Secret", f"{cluster.name}-kubeconfig", cluster.namespace)
        cluster.client.patch(secret, {"stringData": {"kubeconfig": "damaged"}}, manager="accident")
        expected, in_kubeconfig = before, []

    def renewed() -> bool:
        # Crossplane does not watch the providers' Secrets, and would take up to a minute to look again.
        cluster.reconcile()
        for data in map(cluster.secret, ("", "shop-connection") if cluster.legacy else ("",)):
            assert data.items() >= expected.items(), data
            assert all(value in data["kubeconfig"] for value in in_kubeconfig), data
        return True

    cluster.wait(renewed)


def leftovers(cluster: Cluster, objects: list[dict]) -> list[str]:
    """Which of these objects still exist, and any Secret in the claim's namespace."""
    standing = [*filter(cluster.client.find, objects), *cluster.client.list("v1", "Secret", cluster.namespace)]
    return [f"{obj['kind']} {obj['metadata']['name']}" for obj in standing]


def delete_and_await_the_end(cluster: Cluster, but: str = "") -> None:
    """Deletes the claim as soon as that is allowed, and waits until nothing is left but one Secret, if named."""
    composite = cluster.composite()
    objects = [cluster.manifest, composite, *cluster.wait(cluster.resources).values()]
    if target := composite["spec"].get("writeConnectionSecretToRef"):
        objects.append(ref("v1", "Secret", target["name"], target["namespace"]))
    cluster.wait(lambda: cluster.client.delete(cluster.manifest), lambda _: True)
    cluster.wait(lambda: leftovers(cluster, objects), lambda left: set(left) <= {f"Secret {but}"})
