"""A cluster for tests to create, edit and break: the simulator's world, with short ways to say each."""

import base64
import copy

import yaml

from function.core.structs import pick, plain_fields
from function.simulator.clouds import conditions
from function.simulator.composites import composite_for
from function.simulator.world import World
from tools.examples import example

SPECS = {
    "digitalocean": example("digitalocean").claim["spec"],
    "gke": example("gke").claim["spec"],
    "gkeOnAzure": example("gke-on-azure-full").claim["spec"],
    "rancher": example("rancher").claim["spec"],
    "existingCluster": example("gke-on-azure").claim["spec"],
}
PROVIDERS = ("digitalocean", "gke", "gkeOnAzure", "rancher")
NEXT_VERSIONS = {
    "digitalocean": ("1.35.1-do.0", "1.36.1-do.0"),
    "gke": ("1.35", "1.36"),
    "gkeOnAzure": ("1.35.3-gke.300", "1.36.1-gke.100"),
    "rancher": ("v1.35.1+rke2r1", "v1.36.1+rke2r1"),
}
OTHER_REGIONS = {"digitalocean": "ams3", "gke": "us-east1", "gkeOnAzure": "us-east4", "rancher": "ams3"}
IDS_ALLOWED = {"allowExternalIDs": True}


def patched(spec, patch):
    """Apply a merge patch, given as YAML or as a dict. A map given for a list patches its items by name."""
    patch = yaml.safe_load(patch) if isinstance(patch, str) else patch
    result = copy.deepcopy(spec)
    for name, value in (patch or {}).items():
        standing = result.get(name)
        if value is None:
            result.pop(name, None)
        elif isinstance(value, dict) and isinstance(standing, list):
            by_name = patched({item["name"]: item for item in standing}, value)
            result[name] = [{"name": key} | item for key, item in by_name.items()]
        elif isinstance(value, dict):
            result[name] = patched(standing if isinstance(standing, dict) else {}, value)
        else:
            result[name] = copy.deepcopy(value)
    return result


class Cluster(World):
    """A claim on one provider, with nothing created yet."""

    def __init__(self, provider, patch=None, *, settings=None, legacy=False, name="shop", namespace="team-a"):
        claim = {
            "apiVersion": "cluster.fn.crossplane.io/v1alpha1",
            "kind": "KubernetesClusterClaim" if legacy else "KubernetesCluster",
            "metadata": {"name": name, "namespace": namespace},
            "spec": patched(SPECS[provider], patch),
        }
        super().__init__(composite_for(claim), yaml.safe_load(settings) if isinstance(settings, str) else settings)
        self.provider = claim["spec"].get("provider")

    def edit(self, patch):
        self.composite = self.composite | {"spec": patched(self.composite["spec"], patch)}
        return self

    def reconcile(self):
        """Run Crossplane once, and no provider."""
        self.call()
        self.apply()
        return self

    def fields(self, key, path=""):
        """Read forProvider in the last response."""
        return pick(self.desired[key], ("spec", "forProvider", *filter(None, path.split("."))))

    def policies(self, key):
        return self.desired[key]["spec"]["managementPolicies"]

    def external_name(self, key):
        return self.desired[key]["metadata"]["annotations"].get("crossplane.io/external-name")

    def keys(self, prefix):
        return sorted(key for key in self.desired if key.startswith(prefix))

    def live(self, key):
        """Get atProvider, to change it behind the function's back."""
        return self.objects[key]["status"]["atProvider"]

    def unready(self, key):
        self.objects[key]["status"]["conditions"] = conditions(ready=False)
        return self

    def fail(self, key, message, *, ready=True):
        self.objects[key].setdefault("status", {})["conditions"] = conditions(ready=ready, error=message)
        return self

    def lose_status(self):
        for resource in self.objects.values():
            resource.pop("status", None)
        self.details = {}
        return self

    def snapshot(self):
        """Get what the API server holds, less status."""
        return copy.deepcopy({key: {**resource, "status": None} for key, resource in self.objects.items()})

    @property
    def secret(self):
        (key,) = self.keys("secret/connection")
        return {name: base64.b64decode(value).decode() for name, value in self.desired[key]["data"].items()}

    @property
    def ready(self):
        """Work out the composite's readiness as Crossplane does."""
        desired = self.response.desired
        if desired.composite.ready:
            return desired.composite.ready == 1
        return all(resource.ready == 1 for resource in desired.resources.values())

    def message(self, condition="Accepted"):
        return self.conditions[condition].message

    def reason(self, condition="Accepted"):
        return self.conditions[condition].reason

    def outside_secrets(self):
        """Write out all of the last response that is not a Secret or a connection detail."""
        response = self.response
        resources = [
            plain_fields(r.resource.fields) for r in (response.desired.composite, *response.desired.resources.values())
        ]
        return f"{[r for r in resources if r.get('kind') != 'Secret']} {response.conditions} {response.results}"

    def assert_held(self, patch, reason, *words):
        """Check that an edit changes nothing, and says why."""
        before = self.snapshot()
        self.edit(patch).reconcile()
        assert self.reason() == reason, self.message()
        for word in words:
            assert word in self.message()
        assert not self.fatal
        assert self.snapshot() == before


def settled(provider, patch=None, **options):
    """Make a cluster that is Ready."""
    cluster = Cluster(provider, patch, **options).settle()
    assert cluster.status.get("phase") == "Ready", cluster.response.conditions
    return cluster
