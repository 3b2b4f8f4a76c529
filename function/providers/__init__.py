"""The providers. Each says what it wants and declares facts about its kinds; `function.core` does the rest."""

from function.core.provider import Provider
from function.providers.digitalocean import DigitalOcean
from function.providers.gke import GKE
from function.providers.gke_on_azure import GKEOnAzure
from function.providers.rancher import Rancher

PROVIDERS: dict[str, Provider] = {
    provider.name: provider for provider in (DigitalOcean(), GKE(), GKEOnAzure(), Rancher())
}
