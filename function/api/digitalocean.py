"""The claim's `digitalocean` blocks."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator

from function.api.base import DNSLabel, Model, Named, Positive, Selector, Tag, doc, keyed, need, shape


def _as_go_prints_it(duration: str) -> str:
    """DigitalOcean may answer 1m with 1m0s, which Terraform would see as a change on every poll."""
    total = sum(int(amount) * {"h": 3600, "m": 60, "s": 1}[unit] for amount, unit in re.findall(r"(\d+)(.)", duration))
    hours, minutes, seconds = total // 3600, total // 60 % 60, total % 60
    return (f"{hours}h" if hours else "") + (f"{minutes}m" if total >= 60 else "") + f"{seconds}s"


Duration = Annotated[str, shape(r"^([0-9]{1,6}[hms])+$", "a duration such as 10m or 1h30m", 24)]


class Switch(Model):
    """A component that DigitalOcean installs. Leaving the block out keeps it as it is."""

    enabled: bool = need("Whether the component runs.", False)


class Autoscaler(Model):
    """Settings of the cluster autoscaler."""

    # The provider sends a zero for a member that is left out, so each has a default here.
    scale_down_utilization_threshold: float = doc("A node used less than this fraction may go.", 0.5, gt=0, le=1)
    scale_down_unneeded_time: Annotated[Duration, AfterValidator(_as_go_prints_it)] = doc(
        "How long a node must be unneeded before it goes.", "10m0s"
    )
    expanders: list[Literal["random", "priority", "least_waste"]] = doc("How to pick the pool to grow, in order.", list)


class DigitalOcean(Model):
    """DigitalOcean Kubernetes."""

    default_pool: DNSLabel | None = doc(
        "The pool that is part of the cluster for life. Default: the only pool, or the one named system."
    )
    auto_upgrade: bool = doc("Install patch releases in the maintenance window.", False)
    surge_upgrade: bool = doc("Add new nodes before old ones go in an upgrade.", True)
    registry_integration: bool | None = doc("Let the cluster pull from the account's container registry.")
    kubeconfig_expire_seconds: Positive | None = doc("Lifetime of the kubeconfig's token. Default: seven days.")
    destroy_all_associated_resources: bool | None = doc(
        "When the cluster is deleted, also delete its load balancers, volumes and snapshots."
    )
    cluster_autoscaler_configuration: Autoscaler | None = doc("Settings of the cluster autoscaler.")
    routing_agent: Switch | None = doc("The routing agent.")
    nvidia_gpu_device_plugin: Switch | None = doc("The NVIDIA device plugin. On by itself with NVIDIA nodes.")
    amd_gpu_device_plugin: Switch | None = doc("The AMD device plugin. On by itself with AMD nodes.")
    amd_gpu_device_metrics_exporter_plugin: Switch | None = doc("The AMD GPU metrics exporter.")
    rdma_shared_device_plugin: Switch | None = doc("The RDMA shared device plugin.")
    tag_refs: list[Named] = keyed("Tag managed resources whose tags the cluster gets.", max_length=50)
    tag_selector: Selector | None = doc("Give the cluster the tag of every Tag managed resource with these labels.")


class DigitalOceanPool(Model):
    """A DigitalOcean node pool."""

    tags: list[Tag] = doc("Tags for this pool, beside the cluster's.", list, max_length=50)
