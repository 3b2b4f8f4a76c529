"""The claim's spec: the portable fields, and one block for each provider."""

import ipaddress
import itertools
from typing import Annotated, Literal

from function.api.addons import Addons
from function.api.base import (
    CIDR,
    CloudID,
    Existing,
    Findings,
    Model,
    Named,
    ObjectName,
    Slug,
    Tag,
    block,
    doc,
    keyed,
    need,
    shape,
)
from function.api.digitalocean import DigitalOcean
from function.api.gke import GKE
from function.api.gke_on_azure import GKEOnAzure
from function.api.pools import NodePool, PoolName
from function.api.rancher import Rancher

MAX_POOLS = 300

ProviderName = Literal["digitalocean", "gke", "gkeOnAzure", "rancher"]
Version = Annotated[
    str,
    shape(
        r"^(latest|v?[0-9]{1,3}\.[0-9]{1,3}(\.[0-9]{1,3}([-+][a-z0-9.]{1,16})?)?)$",
        'a minor version such as "1.34", or the provider\'s exact version',
    ),
]
Consent = Annotated[str, shape(r"^(etcd|(pool|addon)/[a-z0-9][-a-z0-9]*)$", "pool/NAME, addon/NAME or etcd")]
TimeOfDay = Annotated[str, shape(r"^([01]?[0-9]|2[0-3]):[0-5][0-9]$", 'a time such as "03:00"')]
Day = Literal["any", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


class Network(Model):
    """The cluster's network."""

    existing: Existing | None = doc("Use this network instead of composing one.")
    node_cidr: CIDR | None = doc("Address range of the nodes.", alias="nodeCIDR")
    pod_cidr: CIDR | None = doc("Address range of the pods.", alias="podCIDR")
    service_cidr: CIDR | None = doc("Address range of the Services.", alias="serviceCIDR")
    api_allowed_cidrs: list[CIDR] = doc(
        "Only these addresses may reach the Kubernetes API. For add-ons, include the management cluster's egress.",
        list,
        alias="apiAllowedCIDRs",
        max_length=100,
    )

    def ranges(self) -> dict[str, str]:
        """List the address ranges that are set, by field."""
        ranges = {"nodeCIDR": self.node_cidr, "podCIDR": self.pod_cidr, "serviceCIDR": self.service_cidr}
        return {field: cidr for field, cidr in ranges.items() if cidr}

    def overlaps(self, defaults: dict[str, str]) -> Findings:
        """Find ranges that overlap, counting the provider's defaults for those left out."""
        given = self.ranges()
        for (first, a), (second, b) in itertools.combinations((defaults | given).items() if given else (), 2):
            if ipaddress.ip_network(a).overlaps(ipaddress.ip_network(b)):
                field, other = (second, f"{first} ({a})") if second in given else (first, f"{second} ({b})")
                yield field, f"{given[field]} overlaps {other}. Choose ranges that are apart"


class Maintenance(Model):
    """When the provider may do maintenance."""

    day: Day = doc("Day of the week.", "any")
    start_time: TimeOfDay = need("Start of the window, as HH:MM in UTC.")


class ProviderConfigRef(Model):
    """The cloud account."""

    kind: Literal["ClusterProviderConfig", "ProviderConfig"] = doc("The config's kind.", "ClusterProviderConfig")
    name: ObjectName = doc("The config's name.", "default")


class AdoptedPool(Model):
    """A pool of the adopted cluster."""

    name: PoolName = need("The name of the pool in nodePools.")
    id: CloudID = need("DigitalOcean: the pool's UUID. GKE: its name. Rancher: the name of its machine config.")


class Adopt(Model):
    """An existing cluster."""

    id: CloudID = need(
        "DigitalOcean: the UUID. GKE: projects/P/locations/L/clusters/NAME. GKE on Azure: the name. "
        "Rancher: WORKSPACE/NAME."
    )
    node_pools: list[AdoptedPool] = keyed("The pools that exist already. Others are created.", max_length=MAX_POOLS)


class ClusterSpec(Model):
    """A Kubernetes cluster."""

    provider: ProviderName = need("Where the cluster runs: digitalocean, gke, gkeOnAzure or rancher.")
    region: Slug = doc("The provider's region.", "")
    version: Version = need('A minor version of Kubernetes in quotes, such as "1.34", or an exact one.')
    node_pools: list[NodePool] = keyed("Groups of like nodes. Their order does not matter.", max_length=MAX_POOLS)
    high_availability: bool = doc("Replicate the control plane. It cannot be switched off again.", False)
    network: Network = block(Network, "The network and its address ranges.")
    maintenance: Maintenance | None = doc("When the provider may do maintenance.")
    tags: list[Tag] = doc("Cloud tags. Where a tag has a key and a value, write key:value.", list, max_length=50)
    provider_config_ref: ProviderConfigRef = block(ProviderConfigRef, "The cloud account to use.")
    connection_secret: Named | None = doc("The Secret that gets the kubeconfig. Default: <claim name>-kubeconfig.")
    deletion_policy: Literal["Delete", "Orphan"] = doc("What deleting the claim does in the cloud.", "Delete")
    deletion_protection: bool = doc("Have the API server refuse to delete the claim.", True)
    allow_disruption: list[Consent] = doc(
        "Consent to one destructive change each: pool/NAME, addon/NAME or etcd.", list, max_length=2 * MAX_POOLS
    )
    adopt: Adopt | None = doc("Take over an existing cluster. Implies Orphan. Needs allowExternalIDs in the Input.")
    digitalocean: DigitalOcean = block(DigitalOcean, "What only DigitalOcean has.")
    gke: GKE = block(GKE, "What only GKE has.")
    gke_on_azure: GKEOnAzure = block(GKEOnAzure, "What only GKE on Azure has.")
    rancher: Rancher = block(Rancher, "What only Rancher has.")
    addons: Addons = block(Addons, "Software to deliver into the cluster.")

    def findings(self) -> Findings:
        if self.adopt and self.deletion_policy == "Delete" and "deletion_policy" in self.model_fields_set:
            yield "deletionPolicy", "an adopted cluster is never deleted. Set Orphan, or leave the field out"

    def adopted_pools(self) -> dict[str, str]:
        """Map the name of each adopted pool to its id."""
        return {pool.name: pool.id for pool in self.adopt.node_pools} if self.adopt else {}
