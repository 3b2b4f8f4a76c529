"""The claim's `gkeOnAzure` blocks."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from function.api.base import Annotations, CloudID, Existing, Model, Positive, Slug, Text, block, doc, need, shape
from function.api.gke import ProjectID

ARMID = Annotated[str, shape(r"^/subscriptions/\S+$", "an Azure resource ID, starting with /subscriptions/", 1024)]
UUID = Annotated[str, shape(r"^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$", "a UUID")]
Email = Annotated[str, shape(r"^[^@\s]+@[^@\s]+$", "an email address")]
ProjectNumber = Annotated[str, shape(r"^[0-9]+$", "the project's number in quotes, not its ID", 20)]
SSHKey = Annotated[
    str,
    shape(r"^(ssh|ecdsa)-\S+ \S[^\n]*\n?$", "one line of an OpenSSH public key, such as ssh-rsa AAAA...", 4096),
    # A key pasted as a YAML block ends in a newline.
    BeforeValidator(lambda key: key.rstrip() if isinstance(key, str) else key),
]


class Proxy(Model):
    """An outbound HTTP proxy whose settings are in Azure Key Vault."""

    resource_group_id: ARMID = need("The resource group of the key vault.", alias="resourceGroupID")
    secret_id: CloudID = need("The URL of the secret with the proxy's settings.", alias="secretID")


class ControlPlane(Model):
    """The control plane's machines."""

    vm_size: Slug | None = doc("The Azure VM size. Google's default suits up to 10 nodes.")
    root_volume_gib: Positive | None = doc("Size of the root volume.", alias="rootVolumeGiB")
    main_volume_gib: Positive | None = doc("Size of the etcd volume.", alias="mainVolumeGiB")
    encryption_key_id: ARMID | None = doc("The Key Vault key that encrypts Secrets.", alias="encryptionKeyID")


class GKEOnAzurePool(Model):
    """A GKE on Azure node pool."""

    subnet_id: ARMID | None = doc("A subnet for this pool instead of the cluster's.", alias="subnetID")
    ssh_public_key: SSHKey | None = doc("An SSH key for this pool instead of the cluster's.")
    proxy: Proxy | None = doc("A proxy for this pool instead of the cluster's.")
    max_pods_per_node: int = doc("The most pods on one node.", 110, ge=8, le=250)
    auto_repair: bool = doc("Replace nodes that stay unhealthy.", True)
    tags: dict[Text, str] = doc("Azure tags for this pool, beside the cluster's.", dict)
    annotations: Annotations = doc("Annotations of the pool in Google's API.", dict)


class GKEOnAzure(Model):
    """GKE on Azure. Google ends the service on 2027-03-17."""

    project: ProjectID = need("The ID of the Google Cloud project.")
    subnet_id: ARMID = need("The Azure subnet of the machines.", alias="subnetID")
    ssh_public_key: SSHKey = need("The SSH public key of the machines.")
    proxy: Proxy | None = doc("A proxy for outbound traffic.")
    existing_cluster: Existing | None = doc("Compose only pools, on this cluster.")

    project_number: ProjectNumber | None = doc("The project's number. A composed cluster needs it.")
    azure_region: Slug | None = doc("The Azure region. A composed cluster needs it.")
    tenant_id: UUID | None = doc("The Entra tenant. A composed cluster needs it.", alias="tenantID")
    application_id: UUID | None = doc("The Entra application. A composed cluster needs it.", alias="applicationID")
    admin_users: list[Email] = doc("Google accounts that are cluster admins. A composed cluster needs one.", list)
    admin_groups: list[Email] = doc("Google groups that are cluster admins.", list)
    authentication: Literal["Client", "Federation"] = doc(
        "How Google signs in to Azure: with a composed Client's certificate, or by workload identity federation.",
        "Client",
    )
    resource_group_id: ARMID | None = doc(
        "The cluster's resource group. Default: the subnet's.", alias="resourceGroupID"
    )
    control_plane: ControlPlane = block(ControlPlane, "The control plane's machines.")
