"""The claim's `gke` blocks."""

from typing import Annotated, Literal

from function.api.base import Model, Slug, doc, need, shape

ProjectID = Annotated[str, shape(r"^[a-z][-a-z0-9]{4,28}[a-z0-9]$", "a Google Cloud project ID such as acme-prod")]


class GKE(Model):
    """Google Kubernetes Engine."""

    project: ProjectID = need("The ID of the Google Cloud project.")
    release_channel: Literal["RAPID", "REGULAR", "STABLE", "EXTENDED"] = doc("The pace of upgrades.", "REGULAR")
    zones: list[Slug] = doc(
        "Zones of the nodes. Default: the region's zone b, or with highAvailability three that GKE picks.",
        list,
        max_length=10,
    )
    private_nodes: bool = doc("Give nodes no public address. They reach the internet through Cloud NAT.", True)
    dns_endpoint: bool = doc(
        "Serve the Kubernetes API on a gke.goog name, guarded by IAM, and on no IP address.", False
    )


class GPU(Model):
    """GPUs attached to each node."""

    type: Slug = need("The accelerator, such as nvidia-l4.")
    count: int = doc("GPUs per node.", 1, ge=1, le=16)
    driver_version: Literal["DEFAULT", "LATEST", "INSTALLATION_DISABLED"] = doc("The driver to install.", "DEFAULT")


class GKEPool(Model):
    """A GKE node pool."""

    gpu: GPU | None = doc("GPUs to attach to each node.")
    disk_type: Literal["pd-standard", "pd-balanced", "pd-ssd", "hyperdisk-balanced"] | None = doc(
        "The boot disk's type."
    )
