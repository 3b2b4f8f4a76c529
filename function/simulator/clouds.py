"""What each provider writes back once the cloud has done as it was asked. Every invented value says "simulated"."""

import base64
import copy
import json
from collections.abc import Callable
from typing import NamedTuple

from function.api.base import JSON
from function.core import names
from function.core.structs import pick
from function.core.versions import parse_version
from function.simulator.references import Unresolved, resolve


class Credentials(NamedTuple):
    """What the simulated clusters hand out."""

    token: str = "simulated-token"
    ca: str = base64.b64encode(b"-----BEGIN CERTIFICATE-----\nsimulated000\n-----END CERTIFICATE-----\n").decode()
    server: str = ""
    """One address for every cluster. By default each gets its own, which leads nowhere."""


class Reconciled(NamedTuple):
    """A resource after its provider has seen it."""

    resource: JSON
    details: dict[str, bytes]


class _Scene(NamedTuple):
    name: str
    """The name or id in the cloud."""
    fields: JSON
    before: JSON
    """The last atProvider."""
    siblings: list[JSON]
    credentials: Credentials

    @property
    def server(self) -> str:
        return self.credentials.server or f"https://{names.digest(self.name)}.simulated.invalid"

    def version(self, asked: str, running: str | None, build: str) -> str:
        wanted = parse_version(asked)
        if running and not wanted.newer_than(parse_version(running)):
            return running
        return asked if wanted.exact else "{}.{}.{}".format(*(*(wanted.parts or (1, 34)), 0)) + build

    def kubeconfig(self, user: JSON) -> bytes:
        cluster = {"server": self.server, "certificate-authority-data": self.credentials.ca}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "simulated", "cluster": cluster}],
            "users": [{"name": "simulated", "user": user}],
            "contexts": [{"name": "simulated", "context": {"cluster": "simulated", "user": "simulated"}}],
            "current-context": "simulated",
        }
        return json.dumps(config).encode()


_Answer = tuple[JSON, dict[str, bytes]]


def _digitalocean_pool(pool: JSON) -> JSON:
    return {"actualNodeCount": pool.get("nodeCount", pool.get("minNodes"))}


def _digitalocean_cluster(scene: _Scene) -> _Answer:
    pool, token = scene.fields["nodePool"][0], scene.credentials.token
    status = {
        "status": "running",
        "endpoint": scene.server,
        "version": scene.version(scene.fields["version"], scene.before.get("version"), "-do.0"),
        "nodePool": [pool | _digitalocean_pool(pool) | {"id": f"{scene.name}-pool"}],
    }
    details = {"host": scene.server, "token": token, "cluster_ca_certificate": scene.credentials.ca}
    encoded = {key: value.encode() for key, value in details.items()} | {
        "raw_config": scene.kubeconfig({"token": token})
    }
    return status, {f"attribute.kube_config.0.{key}": value for key, value in encoded.items()}


def _gke_cluster(scene: _Scene) -> _Answer:
    fields = scene.fields
    dns = pick(fields, ("controlPlaneEndpointsConfig", "ipEndpointsConfig", "enabled")) is False
    status = {
        "id": f"projects/{fields['project']}/locations/{fields['location']}/clusters/{scene.name}",
        "endpoint": "simulated.gke.goog" if dns else scene.server.removeprefix("https://"),
        "masterVersion": scene.version(fields.get("minMasterVersion", ""), scene.before.get("masterVersion"), "-gke.0"),
        "masterAuth": {"clusterCaCertificate": scene.credentials.ca},
    }
    return status, {"kubeconfig": scene.kubeconfig({})}


def _gke_pool(scene: _Scene) -> _Answer:
    zones = scene.fields.get("nodeLocations") or [f"{scene.fields['location']}-{zone}" for zone in "bcd"]
    return {
        "nodeCount": scene.fields.get("nodeCount", scene.fields.get("initialNodeCount")),
        "nodeLocations": zones,
    }, {}


def _azure_cluster(scene: _Scene) -> _Answer:
    number = pick(scene.fields, ("fleet", "project"))
    fleet = {"project": number, "membership": f"projects/{number}/locations/global/memberships/{scene.name}"}
    return {"state": "RUNNING", "fleet": [fleet] if isinstance(scene.fields["fleet"], list) else fleet}, {}


def _machine_config(scene: _Scene) -> _Answer:
    driver = next(name for name in scene.fields if name.endswith("Config")).removesuffix("Config")
    kind = f"{'Vmwarevsphere' if driver == 'vsphere' else driver.capitalize()}Config"
    return {"kind": kind, "name": scene.before.get("name") or f"nc-{scene.fields['generateName']}-simulated"}, {}


def _cluster_sync(scene: _Scene) -> _Answer:
    cluster = next((sibling for sibling in scene.siblings if sibling["kind"] == "ClusterV2"), None)
    pools = pick(cluster, ("status", "atProvider", "rkeConfig", "machinePools")) or ()
    nodes = [{"labels": pool.get("machineLabels", {})} for pool in pools for _ in range(int(pool["quantity"]))]
    return {"synced": True, "nodes": nodes}, {
        "attribute.kube_config": scene.kubeconfig({"token": scene.credentials.token})
    }


def _self_link(scene: _Scene) -> _Answer:
    return {"selfLink": f"https://compute.simulated.invalid/{scene.name}"}, {}


_KINDS: dict[tuple[str, str], Callable[[_Scene], _Answer]] = {
    ("kubernetes", "Cluster"): _digitalocean_cluster,
    ("kubernetes", "NodePool"): lambda scene: (_digitalocean_pool(scene.fields), {}),
    ("compute", "Network"): _self_link,
    ("compute", "Subnetwork"): _self_link,
    ("cloudplatform", "ServiceAccount"): lambda s: (
        {"email": f"{s.name}@{s.fields['project']}.iam.gserviceaccount.com"},
        {},
    ),
    ("container", "Cluster"): _gke_cluster,
    ("container", "NodePool"): _gke_pool,
    ("containerazure", "Cluster"): _azure_cluster,
    ("containerazure", "NodePool"): lambda _: ({"state": "RUNNING"}, {}),
    ("rancher", "MachineConfigV2"): _machine_config,
    ("rancher", "ClusterV2"): lambda s: ({"clusterV1Id": s.before.get("clusterV1Id", "c-m-simulated")}, {}),
    ("rancher", "ClusterSync"): _cluster_sync,
}


def conditions(*, ready: bool, error: str = "") -> list[JSON]:
    """Write a managed resource's conditions."""
    synced = {"status": "False", "reason": "ReconcileError", "message": error}
    both = (
        {"type": "Ready", "status": str(ready), "reason": "Available" if ready else "Creating"},
        {"type": "Synced"} | (synced if error else {"status": "True", "reason": "ReconcileSuccess"}),
    )
    return [condition | {"lastTransitionTime": "2000-01-01T00:00:00Z"} for condition in both]


def reconcile(resource: JSON, siblings: list[JSON], credentials: Credentials) -> Reconciled:
    """Do what a resource's provider would, given the other resources of its composite."""
    if resource["kind"] in ("Secret", "ProviderConfig"):
        return Reconciled(resource, {})
    resource = resource | copy.deepcopy({"metadata": resource["metadata"], "spec": resource["spec"]})
    before = pick(resource, ("status", "atProvider")) or {}
    resource["status"] = {"conditions": conditions(ready=True)}
    if (fields := resource["spec"].get("forProvider")) is None:
        return Reconciled(resource, {})
    if resource["kind"] in ("Object", "Release"):
        is_object = resource["kind"] == "Object"
        resource["status"]["atProvider"] = {"manifest": fields["manifest"]} if is_object else {"state": "deployed"}
        return Reconciled(resource, {})
    try:
        resolve(resource, fields := copy.deepcopy(fields), siblings)
    except Unresolved as error:
        resource["status"] = {"conditions": conditions(ready=False, error=str(error))[1:]}
        return Reconciled(resource, {})
    resource["spec"]["forProvider"] = fields

    prefix = "cattle-global-data:cc-simulated" if resource["kind"] == "CloudCredential" else "simulated-"
    invented = prefix + names.digest(resource["kind"], resource["metadata"]["name"])
    name = resource["metadata"].setdefault("annotations", {}).setdefault(names.EXTERNAL_NAME, invented)
    simulate = _KINDS.get((resource["apiVersion"].partition(".")[0], resource["kind"]))
    status, details = simulate(_Scene(name, fields, before, siblings, credentials)) if simulate else ({}, {})
    writes = not before or resource["spec"].get("managementPolicies") != ["Observe"]
    resource["status"]["atProvider"] = {"id": name} | before | (_echo(fields) | status if writes else {})
    return Reconciled(resource, details if "writeConnectionSecretToRef" in resource["spec"] else {})


def _echo(fields: JSON) -> JSON:
    """atProvider repeats the settings, less references and whatever points at a Secret."""
    return {
        name: _echo(value) if name == "nodeConfig" else value
        for name, value in fields.items()
        if not name.endswith(("Ref", "CredentialConfig")) and not name.endswith("Selector")
    }
