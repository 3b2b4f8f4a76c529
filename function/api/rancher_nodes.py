"""What Rancher puts on the nodes and in the cluster: configuration, files, registries and its agents."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from function.api.base import (
    JSON,
    CountOrPercent,
    Findings,
    LabelKey,
    Labels,
    LabelValue,
    Model,
    Natural,
    ObjectName,
    Text,
    doc,
    keyed,
    need,
    shape,
)

FROZEN_KEYS = ("cluster-cidr", "cluster-dns", "cluster-domain", "cni", "flannel-backend", "service-cidr")
"""Config keys that decide the cluster's network. Rancher lets them change, and the cluster does not survive it."""

Path = Annotated[str, shape(r"^(/[-A-Za-z0-9_.]+)+$", "an absolute path of letters, digits, -, _ and .")]
Mode = Annotated[str, shape(r"^0?[0-7]{3}$", 'octal permissions in quotes, such as "0644"')]
Quantity = Annotated[str, shape(r"^[0-9]+(\.[0-9]+)?(m|[kMGT]|[KMGT]i)?$", 'a quantity such as "500m" or "1Gi"')]
Host = Annotated[str, shape(r"^(\*|[-A-Za-z0-9.]+(:[0-9]+)?)$", "a host name with an optional port, and no scheme")]
URL = Annotated[str, shape(r"^https?://[^\s@]+$", "an http or https URL with no password in it", 2048)]


def _as_rancher_reads_it(config: JSON) -> JSON:
    """Rancher drops, without a word, any value that is not a string, a boolean or a list."""

    def scalar(key: str, value: Any) -> str | bool:
        if isinstance(value, dict | list):
            raise ValueError(f"{key} is nested, and Rancher would drop it. Use a string, a boolean or a flat list")
        return value if isinstance(value, bool) else str(value)

    return {
        key: [scalar(key, item) for item in value] if isinstance(value, list) else scalar(key, value)
        for key, value in config.items()
        if value != []  # Rancher deletes an empty list, and the provider would put it back on every poll.
    }


Config = Annotated[JSON, AfterValidator(_as_rancher_reads_it)]


class Expression(Model):
    """A condition on a label."""

    key: LabelKey = need("The label.")
    operator: Literal["In", "NotIn", "Exists", "DoesNotExist"] = need("In, NotIn, Exists or DoesNotExist.")
    # Rancher answers with these sorted, and any other order would be a change on every poll.
    values: Annotated[list[LabelValue], AfterValidator(sorted)] = doc("Values for In and NotIn.", list)


class MachineSelector(Model):
    """Machines, by label."""

    match_labels: Labels = doc("Labels that a machine must have.", dict)
    match_expressions: list[Expression] = doc("Conditions that a machine must meet.", list)


class SelectorConfig(Model):
    """RKE2 or K3s configuration for some machines."""

    machine_label_selector: MachineSelector | None = doc("The machines. Default: all.")
    config: Config = need("Keys of the distribution's config file.", dict, min_length=1)

    def findings(self) -> Findings:
        for key in self.config:
            if key.rstrip("+") in FROZEN_KEYS:
                yield f"config.{key}", "must be the same on every node. Set it for the whole cluster"


class FileItem(Model):
    """One file."""

    key: Text = need("The key that holds the content.")
    path: Path = need("Where the file goes on the node.")
    permissions: Mode | None = doc("The file's permissions.")
    hash: Text | None = doc("The base64 SHA-256 that the content must have.")
    dynamic: bool | None = doc("Change the file without restarting the node.")


class SecretFiles(Model):
    """Files from a Secret."""

    name: ObjectName = need("A Secret in the claim's namespace. It is copied to Rancher.")
    default_permissions: Mode | None = doc("Permissions of files that give none.")
    items: list[FileItem] = need("The files.", list, min_length=1)


class ConfigMapFiles(SecretFiles):
    """Files whose content is in the claim."""

    name: ObjectName = need("A name for this set of files.")
    data: dict[Text, str] = need("The content, by key. It is stored in clear text.", dict, min_length=1)

    def findings(self) -> Findings:
        for item in self.items:
            if self.data and item.key not in self.data:
                yield f"items[{item.key}].key", "is not in data. Add it there"


class FileSource(Model):
    """Where files come from."""

    one_of = (("secret", "configmap"),)

    secret: SecretFiles | None = doc("Files from a Secret.")
    configmap: ConfigMapFiles | None = doc("Files whose content is given here.")


class SelectorFiles(Model):
    """Files for some machines."""

    machine_label_selector: MachineSelector | None = doc("The machines. Default: all.")
    file_sources: list[FileSource] = need("Where the files come from.", list, min_length=1, max_length=50)


class Mirror(Model):
    """Mirrors of one registry."""

    hostname: Host = need("The registry.")
    endpoints: list[URL] = doc("Mirrors, in the order to try them.", list)
    rewrites: dict[Text, str] = doc("Regular expressions on image names, and their replacements.", dict)


class RegistryConfig(Model):
    """How to connect to one registry."""

    hostname: Host = need("The registry or mirror.")
    auth_config_secret_name: ObjectName | None = doc("A Secret in the claim's namespace, with username and password.")
    tls_secret_name: ObjectName | None = doc("A Secret in the claim's namespace, with tls.crt and tls.key.")
    ca_bundle: Text | None = doc("PEM certificates to trust.")
    insecure: bool | None = doc("Do not verify the registry's certificate.")


class Registries(Model):
    """Image registries."""

    mirrors: list[Mirror] = keyed("Mirrors, by registry.", "hostname")
    configs: list[RegistryConfig] = keyed("Credentials and trust, by registry.", "hostname")


class Toleration(Model):
    """A Kubernetes toleration."""

    key: LabelKey = need("The taint's key.")
    operator: Literal["Equal", "Exists"] | None = doc("How to match the value.")
    value: LabelValue | None = doc("The taint's value.")
    effect: Literal["NoSchedule", "PreferNoSchedule", "NoExecute"] | None = doc("The taint's effect.")
    seconds: Natural | None = doc("How long to tolerate NoExecute.")


class Resources(Model):
    """Requests and limits of an agent."""

    cpu_request: Quantity | None = doc("The CPU request.")
    cpu_limit: Quantity | None = doc("The CPU limit.")
    memory_request: Quantity | None = doc("The memory request.")
    memory_limit: Quantity | None = doc("The memory limit.")


class DisruptionBudget(Model):
    """A PodDisruptionBudget."""

    one_of = (("minAvailable", "maxUnavailable"),)

    min_available: CountOrPercent | None = doc("Replicas that must stay up.")
    max_unavailable: CountOrPercent | None = doc("Replicas that may be down.")


class PriorityClass(Model):
    """A PriorityClass."""

    value: int = need("The priority.", 0, ge=-(10**9), le=10**9)
    preemption_policy: Literal["PreemptLowerPriority", "Never"] | None = doc("Whether it evicts other pods.")


class Scheduling(Model):
    """Needs Rancher 2.11 and its cluster-agent-scheduling-customization feature."""

    pod_disruption_budget: DisruptionBudget | None = doc("A disruption budget for the agent.")
    priority_class: PriorityClass | None = doc("A priority class for the agent.")


class FleetAgent(Model):
    """Changes to an agent's Deployment."""

    append_tolerations: list[Toleration] = doc("Tolerations to add.", list)
    override_affinity: JSON = doc("A Kubernetes affinity to use instead of Rancher's.", dict)
    override_resource_requirements: Resources | None = doc("Requests and limits.")


class ClusterAgent(FleetAgent):
    """Changes to the cluster agent's Deployment."""

    scheduling_customization: Scheduling | None = doc("Priority and disruption budget. Needs Rancher 2.11.")


class EnvVar(Model):
    """An environment variable of Rancher's agents."""

    name: Annotated[str, shape(r"^[A-Za-z_][A-Za-z0-9_]*$", "letters, digits and _")] = need("The variable.")
    value: Text = need("Its value. It is stored in clear text.")

    def findings(self) -> Findings:
        if self.name == "CATTLE_AGENT_VAR_DIR":
            yield "name", "Rancher refuses this variable. Set dataDirectories.systemAgent instead"
        if self.name == "NO_PROXY" and " " in self.value:
            yield "value", "Rancher refuses spaces in NO_PROXY. Separate entries with commas alone"


class DataDirectories(Model):
    """Where data lives on the nodes. Fixed once the cluster exists."""

    k8s_distro: Path | None = doc("The data directory of RKE2 or K3s.", alias="k8sDistro")
    provisioning: Path | None = doc("The directory for provisioning data.")
    system_agent: Path | None = doc("The system agent's directory.")

    def findings(self) -> Findings:
        paths = self.model_dump(by_alias=True, exclude_none=True)
        for field, path in paths.items():
            if any(other != field and f"{path}/".startswith(f"{parent}/") for other, parent in paths.items()):
                yield field, "is the same as, or lies inside, another data directory. Keep them apart"
