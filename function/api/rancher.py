"""The claim's `rancher` blocks. Where a block maps onto ClusterV2's, its fields have ClusterV2's names."""

from typing import Annotated, Literal

from function.api.base import (
    JSON,
    Annotations,
    CountOrPercent,
    DNSLabel,
    Findings,
    Labels,
    Model,
    Natural,
    ObjectName,
    Positive,
    Slug,
    Text,
    block,
    doc,
    keyed,
    need,
    shape,
)
from function.api.rancher_drivers import EC2, AzureVMs, Droplets, Harvester, VSphere
from function.api.rancher_nodes import (
    ClusterAgent,
    Config,
    DataDirectories,
    EnvVar,
    FleetAgent,
    Host,
    Registries,
    SelectorConfig,
    SelectorFiles,
)

CredentialID = Annotated[
    str,
    shape(
        r"^cattle-global-data:cc-[a-z0-9]+$", "the credential's id, such as cattle-global-data:cc-abcde, not its name"
    ),
]
Cron = Annotated[str, shape(r"^(@[a-z]+( \S+)?|\S+( \S+){4})$", 'a cron schedule such as "0 */5 * * *"')]
NodeRange = Annotated[str, shape(r"^\[[0-9]+-[0-9]+\]$", 'a range in quotes, such as "[1-3]"')]
CNI = Literal["calico", "canal", "cilium", "flannel", "none"]

_TYPED_KEYS = {
    "cni": "spec.rancher.cni",
    "cluster-cidr": "spec.network.podCIDR",
    "service-cidr": "spec.network.serviceCIDR",
}


class Credential(Model):
    """A Rancher cloud credential."""

    one_of = (("secretName", "id"),)

    secret_name: ObjectName | None = doc("Compose one from this Secret in the claim's namespace.")
    id: CredentialID | None = doc("Use one that Rancher has. Needs allowExternalIDs in the Input.")


class S3(Model):
    """An S3 bucket for etcd snapshots."""

    bucket: Slug = need("The bucket.")
    endpoint: Host = need("The S3 host, such as s3.eu-west-1.amazonaws.com.")
    cloud_credential: Credential | None = doc("Keys for the bucket: a Secret with accessKey and secretKey, or an id.")
    endpoint_ca: Text | None = doc("PEM certificates to trust.")
    folder: Text | None = doc("A folder in the bucket.")
    region: Slug | None = doc("The bucket's region.")
    skip_ssl_verify: bool | None = doc("Do not verify the endpoint's certificate.")


class Etcd(Model):
    """Scheduled etcd snapshots."""

    disable_snapshots: bool = doc("Take no scheduled snapshots.", False)
    snapshot_schedule_cron: Cron = doc("When to take them.", "0 */5 * * *")
    snapshot_retention: Positive = doc("How many to keep.", 5)
    s3_config: S3 | None = doc("Also keep them in S3.", alias="s3Config")


class Counter(Model):
    """An operation that runs once each time its number is raised, and never on a new cluster."""

    generation: Positive = need("Raise it to run the operation once.", 0)


class Rotation(Counter):
    """A rotation of certificates."""

    services: list[Slug] = doc("The services whose certificates to rotate. Default: all.", list)


class Restore(Counter):
    """A restore of etcd."""

    name: ObjectName = need("The snapshot, as Rancher names it.")


class Drain(Model):
    """How nodes are drained in an upgrade."""

    enabled: bool = doc("Drain nodes.", True)
    force: bool | None = doc("Also delete pods that no controller owns.")
    ignore_daemon_sets: bool | None = doc("Go on although DaemonSet pods remain. Default: true.")
    ignore_errors: bool | None = doc("Go on when the drain fails.")
    delete_empty_dir_data: bool | None = doc("Also evict pods with emptyDir volumes, which otherwise block the drain.")
    disable_eviction: bool | None = doc("Delete pods without regard to disruption budgets.")
    # The provider sends 0 when this is left out, which kills pods at once.
    grace_period: Positive = doc("Seconds that a pod gets to stop.", 30)
    timeout: Positive | None = doc("Seconds before the drain gives up. Default: 600.")
    skip_wait_for_delete_timeout_seconds: Natural | None = doc("Stop waiting for a pod deleted this long ago.")


class UpgradeStrategy(Model):
    """How upgrades move through the nodes."""

    control_plane_concurrency: CountOrPercent | None = doc("Control plane nodes at once. Default: 1.")
    worker_concurrency: CountOrPercent | None = doc("Workers at once. Default: 1.")
    control_plane_drain_options: Drain | None = doc("Drain control plane nodes first.")
    worker_drain_options: Drain | None = doc("Drain workers first.")

    def findings(self) -> Findings:
        amounts = {
            "controlPlaneConcurrency": self.control_plane_concurrency,
            "workerConcurrency": self.worker_concurrency,
        }
        for field, amount in amounts.items():
            if amount and not int(amount.rstrip("%")):
                yield field, 'Rancher reads 0 as all nodes at once. If you mean that, write "100%"'


class LocalAuthEndpoint(Model):
    """Direct access to the Kubernetes API, without Rancher in between."""

    enabled: bool = doc("When off, Rancher's token would open all of Rancher, so no kubeconfig is published.", True)
    fqdn: Host | None = doc("The name of a load balancer in front of the control plane.")
    ca_certs: Text | None = doc("PEM certificates of that load balancer.")

    def findings(self) -> Findings:
        if self.ca_certs and not self.fqdn:
            yield "caCerts", "needs fqdn. Set it, or remove caCerts"


class Networking(Model):
    """Networking of Rancher's probes."""

    stack_preference: Literal["ipv4", "ipv6", "dual"] = doc("The loopback address that probes use.", "ipv4")


class PoolDefaults(Model):
    """Defaults for every pool."""

    hostname_length_limit: int | None = doc("Shorten host names to this length.", ge=10, le=63)


class Member(Model):
    """Someone with a role in the cluster."""

    one_of = (("userPrincipalId", "userId", "groupPrincipalId", "groupId"),)

    role_template_id: Slug = doc("The role, such as cluster-owner.", "cluster-member")
    user_principal_id: Text | None = doc("A user of the identity provider.")
    user_id: Text | None = doc("A Rancher user.")
    group_principal_id: Text | None = doc("A group of the identity provider.")
    group_id: Text | None = doc("A Rancher group.")


class RollingUpdate(Model):
    """How a pool replaces its machines."""

    max_surge: CountOrPercent = doc("Extra machines at once.", "1")
    max_unavailable: CountOrPercent = doc("Missing machines at once.", "0")

    def findings(self) -> Findings:
        if not int(self.max_surge.rstrip("%")) and not int(self.max_unavailable.rstrip("%")):
            yield "maxSurge", "is 0 and so is maxUnavailable, so no machine could ever be replaced. Raise one"


class RancherPool(PoolDefaults):
    """A Rancher machine pool."""

    cloud_credential: Credential | None = doc("A credential for this pool instead of the cluster's.")
    rolling_update: RollingUpdate = block(RollingUpdate, "How the pool replaces its machines.")
    drain_before_delete: bool = doc("Drain a node before its machine goes.", True)
    node_drain_timeout: Natural = doc("Seconds before that drain gives up. 0 waits for ever.", 600)
    unhealthy_node_timeout_seconds: Positive | None = doc("Replace a node that is unhealthy this long.")
    node_startup_timeout_seconds: Positive | None = doc("Replace a machine that has not joined after this long.")
    max_unhealthy: CountOrPercent | None = doc("Stop replacing when more nodes than this are unhealthy.")
    unhealthy_range: NodeRange | None = doc("Replace only while the number of unhealthy nodes is in this range.")
    machine_os: Literal["linux", "windows"] | None = doc("The machines' operating system.")
    paused: bool | None = doc("Stop reconciling the pool's machines.")
    labels: Labels = doc("Labels of the pool's MachineDeployment, not of its nodes.", dict)
    annotations: Annotations = doc("Annotations of the pool's MachineDeployment.", dict)

    def findings(self) -> Findings:
        if not self.unhealthy_node_timeout_seconds and (
            self.node_startup_timeout_seconds or self.max_unhealthy or self.unhealthy_range
        ):
            yield "unhealthyNodeTimeoutSeconds", "is required: without it Rancher ignores the other health checks"


class Rancher(Model):
    """A cluster that Rancher provisions. The version's suffix chooses RKE2 or K3s."""

    driver: Literal["digitalocean", "amazonec2", "azure", "vsphere", "harvester", "custom"] = need(
        "What makes the machines: digitalocean, amazonec2, azure, vsphere or harvester. With custom, you register them."
    )
    cloud_credential: Credential | None = doc("The driver's credential.")
    digitalocean: Droplets = block(Droplets, "Settings of the digitalocean driver.")
    amazonec2: EC2 = block(EC2, "Settings of the amazonec2 driver.", alias="amazonec2")
    azure: AzureVMs = block(AzureVMs, "Settings of the azure driver.")
    vsphere: VSphere = block(VSphere, "Settings of the vsphere driver.")
    harvester: Harvester = block(Harvester, "Settings of the harvester driver.")
    members: list[Member] = doc("Who has which role in the cluster.", list, max_length=100)

    fleet_namespace: DNSLabel = doc("The Fleet workspace. Needs allowExternalIDs in the Input.", "fleet-default")
    labels: Labels = doc("Labels of the cluster in Rancher.", dict)
    annotations: Annotations = doc("Annotations of the cluster in Rancher.", dict)
    enable_network_policy: bool | None = doc("Isolate Rancher projects from each other.")
    default_cluster_role_for_project_members: Slug | None = doc("The cluster role that project members get.")
    default_pod_security_admission_configuration_template_name: Slug | None = doc("A pod security template in Rancher.")
    local_auth_endpoint: LocalAuthEndpoint = block(LocalAuthEndpoint, "Direct access to the Kubernetes API.")
    agent_env_vars: list[EnvVar] = keyed("Environment variables of Rancher's agents.")
    cluster_agent_deployment_customization: ClusterAgent | None = doc("Changes to the cluster agent.")
    fleet_agent_deployment_customization: FleetAgent | None = doc("Changes to the Fleet agent.")

    cni: CNI = doc("RKE2's network plugin.", "calico")
    multus: bool = doc("Run Multus beside RKE2's network plugin.", False)
    networking: Networking | None = doc("Networking of Rancher's probes.")
    machine_global_config: Config = doc("Keys of the RKE2 or K3s config file. Rancher drops unknown ones.", dict)
    machine_selector_config: list[SelectorConfig] = doc("Config for some machines. Later entries win.", list)
    machine_selector_files: list[SelectorFiles] = doc("Files for some machines.", list, max_length=50)
    chart_values: JSON = doc("Helm values for bundled charts, by chart name. They are stored in clear text.", dict)
    additional_manifest: Text | None = doc("Manifests to apply in the cluster. They are stored in clear text.")
    registries: Registries | None = doc("Image registries.")
    data_directories: DataDirectories | None = doc("Where data lives on the nodes.")
    machine_pool_defaults: PoolDefaults | None = doc("Defaults for every pool.")
    upgrade_strategy: UpgradeStrategy | None = doc("How upgrades move through the nodes.")
    etcd: Etcd | None = doc("Scheduled etcd snapshots.")
    etcd_snapshot_create: Counter | None = doc("Take a snapshot now.")
    rotate_certificates: Rotation | None = doc("Rotate certificates now.")
    etcd_snapshot_restore: Restore | None = doc("Restore a snapshot now. Needs etcd in allowDisruption.")

    def findings(self) -> Findings:
        for key in self.machine_global_config:
            if field := _TYPED_KEYS.get(key.rstrip("+")):
                yield f"machineGlobalConfig.{key}", f"has a field of its own. Set {field} instead"
