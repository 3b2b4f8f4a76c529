"""Each node driver: its sizes, its machine config, its credential, and the portable fields that it cannot honour."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from function.api.base import JSON
from function.api.claim import ClusterSpec
from function.core.claim import Machine, Pool
from function.providers import digitalocean, gke_on_azure
from function.providers.common import tag_pairs
from function.providers.terraform import literal, terraform

VM_SHAPE = re.compile(r"([1-9][0-9]*)cpu-([1-9][0-9]*)gb")
"""A machine type for the drivers that have none of their own."""

_VM_SIZES = {"small": Machine("2cpu-4gb", 50), "medium": Machine("4cpu-8gb", 100), "large": Machine("8cpu-16gb", 100)}
_EC2_SIZES = {
    "small": Machine("t3a.medium", 50),
    "medium": Machine("m6a.xlarge", 100),
    "large": Machine("m6a.2xlarge", 100),
    "gpu": Machine("g6.2xlarge", 200),
}
_DEFAULT_DISK_GIB = 50


class Driver(NamedTuple):
    """A node driver."""

    kind: str
    """The kind of its machine configs in Rancher."""
    sizes: dict[str, Machine]
    machine: Callable[[ClusterSpec, Pool], JSON]
    secret_keys: dict[str, str]
    """The credential's secret fields, and the key of the user's Secret that each is read from."""
    lacks: tuple[str, ...]
    credential: Callable[[ClusterSpec], JSON] = lambda _: {}
    """The credential's other fields."""


def _disk(pool: Pool) -> int:
    return pool.machine.disk_gib or _DEFAULT_DISK_GIB


def _paired_tags(spec: ClusterSpec) -> JSON:
    return {"tags": ",".join(f"{key},{value}" for key, value in tag_pairs(spec.tags).items())} if spec.tags else {}


def _cpus_and_gigabytes(pool: Pool) -> tuple[str, int]:
    cpus, gigabytes = pool.machine.type.removesuffix("gb").split("cpu-")
    return cpus, int(gigabytes)


def _droplet(spec: ClusterSpec, pool: Pool) -> JSON:
    tags = {"tags": ",".join(spec.tags)} if spec.tags else {}
    return terraform(spec.rancher.digitalocean) | {"region": spec.region, "size": pool.machine.type} | tags


def _ec2(spec: ClusterSpec, pool: Pool) -> JSON:
    fields = terraform(spec.rancher.amazonec2, skip=() if pool.spec.spot else ("spot_price",)) | _paired_tags(spec)
    machine = {"instanceType": pool.machine.type, "rootSize": str(_disk(pool)), "requestSpotInstance": pool.spec.spot}
    return fields | machine | {"region": spec.region}


def _azure(spec: ClusterSpec, pool: Pool) -> JSON:
    fields = terraform(spec.rancher.azure) | _paired_tags(spec)
    zone = {"availabilityZone": pool.spec.zones[0], "usePublicIpStandardSku": True} if pool.spec.zones else {}
    return fields | zone | {"location": spec.region, "size": pool.machine.type, "diskSize": str(_disk(pool))}


_VCENTER = ("vcenter", "vcenter_port", "username")


def _vsphere(spec: ClusterSpec, pool: Pool) -> JSON:
    cpus, gigabytes = _cpus_and_gigabytes(pool)
    size = {"cpuCount": cpus, "memorySize": str(gigabytes * 1024), "diskSize": str(_disk(pool) * 1024)}
    return terraform(spec.rancher.vsphere, skip=_VCENTER) | size


def _harvester(spec: ClusterSpec, pool: Pool) -> JSON:
    block, (cpus, gigabytes) = spec.rancher.harvester, _cpus_and_gigabytes(pool)
    return terraform(block, skip=("cluster_id", "image_name", "network_name")) | {
        "cpuCount": cpus,
        "memorySize": str(gigabytes),
        "diskInfo": literal(
            json.dumps({"disks": [{"imageName": block.image_name, "bootOrder": 1, "size": _disk(pool)}]})
        ),
        "networkInfo": literal(json.dumps({"interfaces": [{"networkName": block.network_name}]})),
    }


def _harvester_credential(spec: ClusterSpec) -> JSON:
    cluster_id = spec.rancher.harvester.cluster_id
    return {"clusterType": "imported" if cluster_id else "external", "clusterId": cluster_id}


_ZONES, _SPOT = "nodePools.zones", "nodePools.spot"
ACCESS_KEYS = {"accessKeySecretRef": "accessKey", "secretKeySecretRef": "secretKey"}

DRIVERS = {
    "digitalocean": Driver(
        "DigitaloceanConfig",
        digitalocean.SIZES,
        _droplet,
        {"accessTokenSecretRef": "token"},
        (_ZONES, _SPOT, "nodePools.diskGiB"),
    ),
    "amazonec2": Driver("Amazonec2Config", _EC2_SIZES, _ec2, ACCESS_KEYS, (_ZONES,)),
    "azure": Driver(
        "AzureConfig",
        gke_on_azure.SIZES,
        _azure,
        {
            "clientIdSecretRef": "clientId",
            "clientSecretSecretRef": "clientSecret",
            "subscriptionIdSecretRef": "subscriptionId",
        },
        (_SPOT,),
    ),
    "vsphere": Driver(
        "VmwarevsphereConfig",
        _VM_SIZES,
        _vsphere,
        {"passwordSecretRef": "password"},
        (_ZONES, _SPOT, "region", "tags"),
        lambda spec: terraform(spec.rancher.vsphere, only=_VCENTER),
    ),
    "harvester": Driver(
        "HarvesterConfig",
        _VM_SIZES,
        _harvester,
        {"kubeconfigContentSecretRef": "kubeconfig"},
        (_ZONES, _SPOT, "region", "tags"),
        _harvester_credential,
    ),
}
CUSTOM_LACKS = (
    "nodePools",
    "region",
    "tags",
    "highAvailability",
    "rancher.cloudCredential",
    "rancher.machinePoolDefaults",
)
