"""The settings of each Rancher node driver. Field names are the driver's own."""

from typing import Literal

from function.api.base import CloudID, DNSLabel, Model, Slug, Text, doc, need


class Droplets(Model):
    """DigitalOcean Droplets."""

    image: Slug = doc("The image's slug.", "ubuntu-24-04-x64")
    ssh_user: Slug | None = doc("The image's SSH user.")
    backups: bool | None = doc("Take Droplet backups.")
    ipv6: bool | None = doc("Give each Droplet an IPv6 address.")
    monitoring: bool | None = doc("Install DigitalOcean's monitoring agent.")
    private_networking: bool = doc("Let nodes talk over the region's default VPC.", True)
    userdata: Text | None = doc("cloud-init user data. It is stored in clear text.")


class EC2(Model):
    """Amazon EC2 instances."""

    ami: Slug = need("The machine image.")
    zone: Slug = need("The letter of the availability zone, such as a.")
    vpc_id: Slug = need("The VPC.")
    subnet_id: Slug = need("A subnet in that zone.")
    security_group: list[Text] = need("Names of security groups.", list, min_length=1)
    iam_instance_profile: Text | None = doc("The instance profile.")
    ssh_user: Slug | None = doc("The image's SSH user.")
    volume_type: Slug = doc("The root volume's type.", "gp3")
    encrypt_ebs_volume: bool = doc("Encrypt the root volume.", True)
    http_tokens: Literal["required", "optional"] = doc("Whether instance metadata needs a session token.", "required")
    private_address_only: bool | None = doc("Give instances no public address.")
    spot_price: Slug | None = doc('The most to pay per hour in spot pools, such as "0.50".')
    userdata: Text | None = doc("cloud-init user data. It is stored in clear text.")


class AzureVMs(Model):
    """Azure virtual machines."""

    image: CloudID = doc("The image's URN.", "canonical:ubuntu-24_04-lts:server-gen1:latest")
    resource_group: Text | None = doc("The resource group.")
    vnet: Text | None = doc("The virtual network.")
    subnet: Text | None = doc("The subnet.")
    subnet_prefix: Text | None = doc("The subnet's address range.")
    nsg: Text | None = doc("The network security group.")
    availability_set: Text | None = doc("The availability set.")
    managed_disks: bool = doc("Use managed disks.", True)
    storage_type: Slug | None = doc("The disk's storage type.")
    open_port: list[Text] = doc("Ports to open, such as 443/tcp.", list)
    ssh_user: Slug | None = doc("The SSH user.")
    custom_data: Text | None = doc("cloud-init custom data. It is stored in clear text.")


class VSphere(Model):
    """vSphere virtual machines."""

    vcenter: Text | None = doc("The vCenter's host name. Needed with cloudCredential.secretName.")
    vcenter_port: Slug | None = doc("The vCenter's port.")
    username: Text | None = doc("The vCenter user. Needed with cloudCredential.secretName.")
    creation_type: Literal["template", "vm", "library"] = doc("What cloneFrom names.", "template")
    clone_from: Text = need("The template, VM or library item to clone.")
    content_library: Text | None = doc("The library that holds cloneFrom.")
    datacenter: Text | None = doc("The datacenter.")
    datastore: Text | None = doc("The datastore.")
    pool: Text | None = doc("The resource pool.")
    folder: Text | None = doc("The VM folder.")
    network: list[Text] = doc("Networks to attach.", list)
    cfgparam: list[Text] = doc("VM configuration parameters, as key=value.", lambda: ["disk.enableUUID=TRUE"])
    cloud_config: Text | None = doc("cloud-init configuration. It is stored in clear text.")


class Harvester(Model):
    """Harvester virtual machines."""

    cluster_id: Slug | None = doc("The Harvester cluster's id in Rancher, if it is imported there.")
    vm_namespace: DNSLabel = need("The Harvester namespace of the VMs.")
    image_name: CloudID = need("The VM image, as namespace/name.")
    network_name: CloudID = need("The VM network, as namespace/name.")
    ssh_user: Slug = need("The image's SSH user.")
    user_data: Text | None = doc("cloud-init user data. It is stored in clear text.")
    network_data: Text | None = doc("cloud-init network data.")
