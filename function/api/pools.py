"""Node pools and size classes."""

from collections import Counter
from typing import Annotated, Literal

from pydantic import Field

from function.api.base import Findings, LabelKey, Labels, LabelValue, Model, Slug, block, doc, need, shape
from function.api.digitalocean import DigitalOceanPool
from function.api.gke import GPU, GKEPool
from function.api.gke_on_azure import GKEOnAzurePool
from function.api.rancher import RancherPool

MAX_NODES = 15000

# Two hyphens in a row are kept for the names of replacement pools: web, web--2.
PoolName = Annotated[
    str, shape(r"^[a-z](-?[a-z0-9])*$", "lowercase letters, digits and single hyphens, starting with a letter", 32)
]
DiskGiB = Annotated[int, Field(ge=10, le=65536)]


class Autoscaling(Model):
    """Bounds for the whole pool, never per zone."""

    min: int = need("The fewest nodes.", 0, ge=0, le=MAX_NODES)
    max: int = need("The most nodes.", MAX_NODES, ge=1, le=MAX_NODES)

    def findings(self) -> Findings:
        if self.min > self.max:
            yield "min", f"{self.min} is above max ({self.max}). Lower min or raise max"


class Taint(Model):
    """A Kubernetes taint."""

    key: LabelKey = need("The taint's key.")
    value: LabelValue = doc("The taint's value.", "")
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"] = doc("What it does to pods.", "NoSchedule")


class NodePool(Model):
    """A group of like nodes."""

    one_of = (("size", "machineType"), ("count", "autoscaling"))

    name: PoolName = need("The pool's identity. Renaming a pool replaces it.")
    size: Slug | None = doc("small, medium, large, gpu, or a class from the Input.")
    machine_type: Slug | None = doc("The provider's own machine type, instead of size.")
    count: int | None = doc("A fixed number of nodes, in total.", ge=1, le=MAX_NODES)
    autoscaling: Autoscaling | None = doc("Let the autoscaler choose the number of nodes, instead of count.")
    labels: Labels = doc("Kubernetes labels of the nodes.", dict)
    taints: list[Taint] = doc("Kubernetes taints of the nodes.", list, max_length=50)
    zones: list[Slug] = doc("The zones that the nodes run in.", list, max_length=10)
    spot: bool = doc("Use cheap machines that the cloud may take back.", False)
    disk_gib: DiskGiB | None = doc("Size of each node's boot disk.", alias="diskGiB")
    roles: list[Literal["etcd", "controlPlane", "worker"]] = doc("What the nodes do. Default: worker.", list)
    digitalocean: DigitalOceanPool = block(DigitalOceanPool, "What only a DigitalOcean pool has.")
    gke: GKEPool = block(GKEPool, "What only a GKE pool has.")
    gke_on_azure: GKEOnAzurePool = block(GKEOnAzurePool, "What only a GKE on Azure pool has.")
    rancher: RancherPool = block(RancherPool, "What only a Rancher pool has.")

    def findings(self) -> Findings:
        if len(self.taints) > 1:
            for (key, effect), times in Counter((taint.key, taint.effect) for taint in self.taints).items():
                if times > 1:
                    yield f"taints[{key}]", f"appears {times} times with effect {effect}. Keep one"
        for key in self.labels:
            domain = f".{key.rpartition('/')[0]}"
            if domain.endswith((".kubernetes.io", ".k8s.io", ".cluster.fn.crossplane.io")):
                yield f"labels.{key}", f"the prefix {domain[1:]}/ is reserved. Use a domain of your own"

    @property
    def fewest(self) -> int:
        """The fewest nodes that the pool may have."""
        return self.autoscaling.min if self.autoscaling else self.count or 1

    @property
    def most(self) -> int:
        """The most nodes that the pool may have."""
        return self.autoscaling.max if self.autoscaling else self.count or 1


class Size(Model):
    """A size class: what a pool's `size` stands for."""

    machine_type: Slug = need("The provider's machine type.")
    disk_gib: DiskGiB | None = doc("Boot disk of a pool that sets none.", alias="diskGiB")
    gpu: GPU | None = doc("GPUs to attach. GKE only.")
