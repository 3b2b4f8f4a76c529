"""The pipeline step's Input: the platform team's defaults and rules."""

from typing import Annotated, Any, Literal

from function.api.base import JSON, Findings, Model, Positive, Slug, Text, block, doc, shape
from function.api.claim import ClusterSpec, Version
from function.api.parse import children
from function.api.pools import Size
from function.api.problems import suggest
from function.api.rancher_nodes import URL

Minor = Annotated[str, shape(r"^[0-9]+\.[0-9]+$", 'a minor version in quotes, such as "1.34"')]
SHA256 = Annotated[str, shape(r"^[0-9a-f]{64}$", "64 lowercase hexadecimal digits")]


class Rules(Model):
    """Defaults for claims, and the values that they may use."""

    defaults: JSON = doc("Part of a claim's spec, merged under the claim when the cluster is created.", dict)
    allowed: dict[str, list[Any]] = doc("The values that a field may take, by path, such as nodePools.size.", dict)

    def findings(self) -> Findings:
        # A rule on a misspelt path would match nothing, and so allow everything.
        for path, values in self.allowed.items():
            model: type[Model] | None = ClusterSpec
            for step in path.split("."):
                if model and step not in children(model):
                    yield f"allowed.{path}", f'a claim has no field "{step}" there. {suggest(step, children(model))}'
                    break
                model = children(model)[step] if model else None
            if path == "version" and not all(isinstance(value, str) for value in values):
                yield "allowed.version", "holds a number (an unquoted 1.30 becomes 1.3). Put each version in quotes"


class ProviderSettings(Rules):
    """Settings for the claims on one provider."""

    sizes: dict[Slug, Size] = doc("Size classes to add or redefine.", dict)
    versions: dict[Minor, Version] = doc("The exact version that each minor version stands for.", dict)


class GKEOnAzureSettings(ProviderSettings):
    """Settings for the claims on GKE on Azure."""

    cluster_scoped: bool = doc("Compose containerazure.gcp.upbound.io/v1beta1. For legacy composites only.", False)


class RancherSettings(ProviderSettings):
    """Settings for the claims on Rancher."""

    api_version: Literal["v1", "v1alpha1"] = doc("The API version that your Rancher provider serves.", "v1")


class Providers(Model):
    """Settings by provider."""

    digitalocean: ProviderSettings = block(ProviderSettings, "For DigitalOcean.")
    gke: ProviderSettings = block(ProviderSettings, "For GKE.")
    gke_on_azure: GKEOnAzureSettings = block(GKEOnAzureSettings, "For GKE on Azure.")
    rancher: RancherSettings = block(RancherSettings, "For Rancher.")


class Limits(Model):
    """Bounds on one claim."""

    max_nodes: Positive | None = doc("The most nodes, counting each autoscaled pool at its maximum.")
    max_pools: Positive | None = doc("The most pools.")


class EtcdOperator(Model):
    """How the etcd operator is installed."""

    manifest_url: URL = doc(
        "The operator's release manifest.",
        "https://raw.githubusercontent.com/etcd-io/etcd-operator/v0.2.0/dist/install-v0.2.0.yaml",
        alias="manifestURL",
    )
    sha256: SHA256 = doc("Its checksum.", "6e2b9383fee9e70873994f01c52556d82bc193d43ad66e3cd9cbb680b81d82d8")
    installer_image: Text = doc("An image with sh, curl, sha256sum and kubectl.", "alpine/k8s:1.34.1")


class Input(Rules):
    """The platform team's defaults and rules for cluster claims."""

    limits: Limits = block(Limits, "Bounds on one claim.")
    allow_external_ids: bool = doc(
        "Let claims give raw cloud ids, which can reach other teams' things.", False, alias="allowExternalIDs"
    )
    providers: Providers = block(Providers, "Settings by provider. Both its rules and the general ones apply.")
    etcd_operator: EtcdOperator = block(EtcdOperator, "How the etcd operator is installed.")

    def of(self, provider: object) -> ProviderSettings:
        """Get the settings for one provider, by its name in a claim."""
        settings: ProviderSettings = self.providers.at(provider) or ProviderSettings.model_construct()
        return settings
