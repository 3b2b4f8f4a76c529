"""The claim's `addons` block."""

from typing import Annotated, Literal

from function.api.base import (
    JSON,
    Annotations,
    DNSLabel,
    Findings,
    Labels,
    Model,
    Named,
    ObjectName,
    Slug,
    Text,
    block,
    doc,
    keyed,
    need,
    shape,
)
from function.api.digitalocean import Duration
from function.api.gke_on_azure import UUID

MAX_ADDONS = 50

# A StatefulSet's revision label limits its name to 52 characters, and Helm allows a release 53.
AddonName = Annotated[
    str, shape(r"^[a-z]([-a-z0-9]*[a-z0-9])?$", "lowercase letters, digits and hyphens, starting with a letter", 52)
]
ExactVersion = Annotated[
    str, shape(r"^v?[0-9]+\.[0-9]+\.[0-9]+([-+][-+.0-9A-Za-z]+)?$", 'one exact version such as "1.2.3", not a range')
]
Bytes = Annotated[str, shape(r"^[1-9][0-9]*[MGT]i$", "a size such as 8Gi")]
Repository = Annotated[str, shape(r"^(https?|oci)://[^\s@]+$", "an https or oci URL with no password in it", 2048)]


class EtcdStorage(Model):
    """Where etcd keeps its data. Fixed once the add-on exists."""

    persistent: bool = doc("Give each member a volume. Without one, a restart loses the member's data.", True)
    size: Bytes = doc("Size of each volume.", "8Gi")
    storage_class_name: ObjectName | None = doc("The StorageClass. Default: the cluster's.")

    def findings(self) -> Findings:
        if not self.persistent and self.model_fields_set != {"persistent"}:
            yield "persistent", "is false, so there is no volume to describe. Remove size and storageClassName"


class EtcdAddon(Model):
    """An etcd cluster, without TLS or authentication, reachable only inside the cluster."""

    name: AddonName = need("The EtcdCluster's name.")
    namespace: DNSLabel = doc("Its namespace, which is created if need be.", "etcd")
    size: int = doc("Members: 1, 3, 5 or 7.", 3, ge=1, le=7)
    version: ExactVersion = doc("The etcd version. Fixed once the add-on exists.", "v3.6.8")
    storage: EtcdStorage = block(EtcdStorage, "Where the data lives.")
    image_registry: Text | None = doc("The image's repository, without a tag. Fixed once the add-on exists.")
    etcd_options: list[Text] = doc("Extra flags for etcd. Fixed once the add-on exists.", list)
    pod_labels: Labels = doc("Labels of the pods. Fixed once the add-on exists.", dict)
    pod_annotations: Annotations = doc("Annotations of the pods. Fixed once the add-on exists.", dict)

    def findings(self) -> Findings:
        if self.size % 2 == 0:
            yield "size", f"{self.size} members survive no more failures than {self.size - 1}. Use 1, 3, 5 or 7"


class RazeeFeatures(Model):
    """Features of the operator. All are on unless set."""

    registration: bool | None = doc("Run the watch-keeper agent, which registers the cluster.")
    deployment: bool | None = doc("Run the remote deployment controller. Operator 2.18 ignores it.")
    meter_definition_catalog_server: bool | None = doc("Run the meter catalog server. Operator 2.18 ignores it.")


class Razee(Model):
    """A RazeeDeployment. Its operator, 2.18 or older and on OpenShift, is yours to install."""

    namespace: DNSLabel = doc("The operator's namespace.", "ibm-software-central")
    enabled: bool = doc("Whether the operator installs Razee.", True)
    cluster_uuid: UUID | None = doc("The cluster's identity. Default: the composite's first UID.", alias="clusterUUID")
    cluster_display_name: Text | None = doc("The name to register the cluster under.")
    deploy_secret_name: ObjectName | None = doc("The Secret with Razee's settings. rhm-operator-secret must exist too.")
    install_ibm_catalog_source: bool | None = doc("Install IBM's CatalogSource.", alias="installIBMCatalogSource")
    features: RazeeFeatures | None = doc("Features of the operator.")


class Chart(Model):
    """A Helm chart."""

    repository: Repository = need("The chart repository. For OCI, the path without the chart's name.")
    name: Slug = need("The chart's name.")
    version: ExactVersion = need("The chart's exact version.")
    pull_secret_ref: Named | None = doc("A Secret in the claim's namespace, with username and password.")


class KeyRef(Named):
    """A key of an object in the claim's namespace."""

    key: Slug = doc("The key that holds the values, as YAML.", "values.yaml")
    optional: bool | None = doc("Go on if it is missing.")


class ValuesSource(Model):
    """Values kept outside the claim."""

    one_of = (("secretKeyRef", "configMapKeyRef"),)

    secret_key_ref: KeyRef | None = doc("Values from a Secret. They never appear in the Release.")
    config_map_key_ref: KeyRef | None = doc("Values from a ConfigMap.")


class HelmRelease(Model):
    """A Helm release."""

    name: AddonName = need("The release's name.")
    namespace: DNSLabel | None = doc("Its namespace, which is created if need be. Default: the release's name.")
    chart: Chart = block(Chart, "The chart: repository, name and version.", required=True)
    values: JSON = doc("Values. They are stored in clear text, so put secrets in valuesFrom.", dict)
    values_from: list[ValuesSource] = doc("More values. Later ones win, and values wins over all.", list, max_length=20)
    wait: bool = doc("Count the release as ready only once its pods are.", True)
    wait_timeout: Duration | None = doc("How long to wait. Default: 5m.")


class GoogleIdentity(Model):
    """Google credentials in a Secret."""

    secret_name: ObjectName = need("A Secret in the claim's namespace.")
    key: Slug = doc("The key that holds a service account's JSON key.", "credentials.json")


class Addons(Model):
    """Software to deliver into the cluster."""

    etcd: list[EtcdAddon] = keyed("etcd clusters. Their operator is installed with them.", max_length=MAX_ADDONS)
    razee: Razee | None = doc("A RazeeDeployment, for an operator that you install.")
    helm: list[HelmRelease] = keyed("Helm releases.", max_length=MAX_ADDONS)
    provider_configs: list[Literal["kubernetes", "helm"]] = doc("ProviderConfigs to wire for other uses.", list)
    google_identity: GoogleIdentity | None = doc("Who add-ons act as on GKE. Default: the provider pod's identity.")

    def providers(self) -> set[str]:
        """Name the Crossplane providers that these add-ons need."""
        needed = {"kubernetes": self.etcd or self.razee, "helm": self.helm}
        return {name for name, wanted in needed.items() if wanted or name in self.provider_configs}
