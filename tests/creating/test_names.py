"""Keys, names and sizes are a stored format. A failure here means that an upgrade would replace users' clusters."""

import re
from pathlib import Path

import pytest
import yaml

from function.api.claim import ClusterSpec
from function.providers import PROVIDERS
from function.providers.rancher.drivers import DRIVERS
from tests.support import settled
from tools.examples import examples

FROZEN = Path(__file__).with_name("stored_format.yaml")


def stored_format():
    def identity(resource):
        metadata, fields = resource["metadata"], resource.get("spec", {}).get("forProvider", {})
        cloud = (
            metadata["annotations"].get("crossplane.io/external-name")
            or fields.get("name")
            or fields.get("generateName")
        )
        return " ".join(filter(None, (resource["kind"], metadata["name"], cloud)))

    specs = {name: {"provider": name} for name in PROVIDERS if name != "rancher"}
    specs |= {f"rancher/{driver}": {"provider": "rancher", "rancher": {"driver": driver}} for driver in DRIVERS}
    return {
        "resources": {
            found.name: {key: identity(resource) for key, resource in found.world().settle().desired.items()}
            for found in examples()
        },
        "sizes": {
            name: {
                size: " ".join(map(str, filter(None, machine[:4])))
                for size, machine in PROVIDERS[spec["provider"]].sizes(ClusterSpec.model_validate(spec)).items()
            }
            for name, spec in specs.items()
        },
    }


def test_keys_names_and_sizes_are_frozen():
    assert stored_format() == yaml.safe_load(FROZEN.read_text())


@pytest.mark.parametrize("name", ["1.prod", "a" * 50, "a" * 20 + "-b", "x"])
def test_any_claim_name_gives_names_that_every_cloud_takes(name):
    cluster = settled("gke", name=name)
    assert re.fullmatch(r"[a-z][-a-z0-9]{4,28}[a-z0-9]", cluster.external_name("gke/service-account"))
    for key in cluster.keys("gke/"):
        assert re.fullmatch(r"[a-z][-a-z0-9]*[a-z0-9]", cluster.desired[key]["metadata"]["name"])
        assert len(cluster.external_name(key) or "") <= 39


def test_claims_of_one_name_never_meet_in_the_cloud():
    first, second = (settled("digitalocean", name="dev", namespace=namespace) for namespace in "ab")
    for key in ("digitalocean/cluster", "digitalocean/vpc", "digitalocean/tag"):
        assert first.fields(key, "name") != second.fields(key, "name")


@pytest.mark.parametrize("provider", PROVIDERS)
def test_a_restore_under_a_new_uid_changes_nothing(provider):
    cluster = settled(provider)
    before = cluster.desired
    cluster.composite["metadata"]["uid"] = "restored"
    for resource in cluster.objects.values():
        del resource["metadata"]["ownerReferences"]
    assert cluster.lose_status().reconcile().desired == before
    cluster.edit("nodePools: {extra: {size: small, count: 1}}").settle()
    assert cluster.desired[f"{provider}/pool/extra"]["metadata"]["name"] == "shop-1aa6fba7-extra"
