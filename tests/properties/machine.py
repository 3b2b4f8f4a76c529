"""A cluster under random edits and faults, with the promises checked after every reconcile.

What must not be lost or changed is listed here from the providers' own rules, not taken from the code under test.
"""

from collections import Counter
from unittest import mock

from function import fn
from function.core.structs import pick
from function.providers import PROVIDERS as IMPLEMENTATIONS
from function.simulator.clouds import Credentials
from tests.properties.edits import random_edit
from tests.support import PROVIDERS, Cluster

MARKER = "s3cr3t-marker"
IRREPLACEABLE = {"Cluster", "ClusterV2", "VPC", "Network", "Subnetwork", "ServiceAccount", "Client"}
CANNOT_CHANGE = {
    "digitalocean/vpc": "region ipRange",
    "digitalocean/cluster": "name region clusterSubnet serviceSubnet vpcUuid nodePool.name nodePool.size",
    "digitalocean/pool": "name size",
    "gke/network": "project",
    "gke/subnetwork": "project region ipCidrRange secondaryIpRange",
    "gke/iam-member": "project role member",
    "gke/cluster": "project location initialNodeCount privateClusterConfig ipAllocationPolicy",
    "gke/pool": "project location nodeConfig.spot nodeConfig.guestAccelerator nodeConfig.oauthScopes",
    "gkeOnAzure/client": "project location tenantId applicationId",
    "gkeOnAzure/cluster": "project location azureRegion networking fleet controlPlane.tags controlPlane.mainVolume",
    "gkeOnAzure/pool": "location subnetId config.vmSize config.labels config.tags config.rootVolume",
    "rancher/cluster": "name fleetNamespace rkeConfig.dataDirectories rkeConfig.machineGlobalConfig",
    "addon/etcd": "manifest.metadata manifest.spec.version manifest.spec.storageSpec",
}
VERSIONS = ("version", "minMasterVersion", "kubernetesVersion", "controlPlane.version")


def _field(resource, path):
    return pick(resource, ("spec", "forProvider", *path.split(".")))


def _minor(version):
    return int(version.split(".")[1])


def _holding(key):
    match key.split("/"):
        case [_, "pool", name]:
            return f"pool/{name}"
        case ["addon", "etcd", name]:
            return f"addon/{name}"
    return None


def holdings(objects):
    """Map each pool and etcd cluster to the consent that its loss takes."""
    inline = _field(objects.get("rancher/cluster"), "rkeConfig.machinePools") or ()
    names = [f"pool/{pool['name']}" for pool in inline]
    names += filter(None, (_holding(key) for key in objects if not key.startswith("rancher/")))
    return {name: name.partition("--")[0] for name in names}


class Machine:
    """One cluster's random life."""

    def __init__(self, chance):
        self.chance, self.provider = chance, chance.choice(PROVIDERS)
        self.cluster = Cluster(self.provider, legacy=chance.random() < 0.3)
        self.cluster.credentials = Credentials(token=MARKER)
        self.accepted = self.cluster.composite["spec"]
        self.born_under_consent = set()
        self.existed = set()
        self.seen = Counter()
        self.reconcile()
        if chance.random() < 0.7:
            self.settle()

    def step(self):
        """Make an edit or inject a fault, reconcile, and let some of the providers catch up."""
        cluster, chance, roll = self.cluster, self.chance, self.chance.random()
        key = chance.choice(sorted(cluster.objects))
        if cluster.problems and roll < 0.4:
            cluster.composite = cluster.composite | {"spec": self.accepted}
        elif roll < 0.7:
            cluster.edit(random_edit(chance, self.provider))
        elif roll < 0.73:
            cluster.lose_status()
        elif roll < 0.77 and "status" in cluster.objects[key]:
            cluster.unready(key)
        elif roll < 0.80 and pick(cluster.objects[key], ("status", "atProvider", "id")):
            cluster.fail(key, f"401 for Bearer {MARKER}")
        elif roll < 0.83:
            cluster.details = {}
        elif roll < 0.85:
            cluster.composite["metadata"]["uid"] = f"uid-{chance.random()}"
        elif roll < 0.87:
            cluster.credentials = Credentials(token=f"{MARKER}-{chance.random()}")
        elif roll < 0.90:
            broken = chance.choice(["compose", "report", "check"])
            with mock.patch.object(IMPLEMENTATIONS[self.provider], broken, side_effect=ValueError(MARKER)):
                self.reconcile(broken=True)
        self.reconcile(interrupted=chance.random() < 0.1)
        self.provide([key for key in sorted(cluster.objects) if chance.random() < 0.7])

    def provide(self, keys=None):
        cluster = self.cluster
        cluster.provide(keys)
        self.existed |= {key for key, resource in cluster.objects.items() if pick(resource, ("status", "atProvider"))}

    def settle(self):
        """Go back to the last accepted claim, and check that it becomes Ready."""
        cluster = self.cluster
        cluster.composite = cluster.composite | {"spec": self.accepted}
        for _ in range(30):
            self.provide()
            self.reconcile()
            if cluster.status["phase"] == "Ready":
                return
        raise AssertionError(f"did not settle: {cluster.response.conditions}")

    def reconcile(self, *, broken=False, interrupted=False):
        cluster = self.cluster
        before, spec = cluster.objects, cluster.composite["spec"]
        consents = set(spec.get("allowDisruption", ()))
        self.born_under_consent = {name for name in self.born_under_consent if name.partition("--")[0] in consents}
        cluster.call()
        self._check_response(broken=broken)
        cluster.apply()
        # While a provider says that it cannot begin, what has never existed has nothing to lose.
        stuck = any("cannot resolve" in str(resource.get("status")) for resource in before.values())
        # Interrupted while stuck, a correction can lose the race with the creation, and is then rightly held.
        if interrupted and not stuck:
            # Crossplane has deleted what was omitted, and fails partway through applying the rest.
            applied = {
                key: before.get(key) if self.chance.random() < 0.5 else new for key, new in cluster.objects.items()
            }
            cluster.objects = {key: resource for key, resource in applied.items() if resource}
        self.seen[cluster.reason()] += 1
        if not cluster.problems:
            self.accepted = spec

        protected = {key: resource for key, resource in before.items() if key in self.existed or not stuck}
        self.existed &= cluster.objects.keys()
        had, has = holdings(protected), holdings(cluster.objects)
        for name in had.keys() - has.keys():
            assert had[name] in consents, f"{name} left without consent"
            assert name not in self.born_under_consent, f"{name} left on consent that it was created under"
            self.seen["consented removals"] += 1
        created = filter(None, map(_holding, cluster.objects.keys() - before.keys()))
        self.born_under_consent |= {name for name in created if name.partition("--")[0] in consents}
        for key, old in protected.items():
            self._check_resource(key, old, cluster.objects.get(key))

    def _check_response(self, *, broken):
        cluster = self.cluster
        assert not cluster.fatal
        assert broken or cluster.reason() != "InternalError"
        assert MARKER not in cluster.outside_secrets(), "a secret shows outside a Secret"
        request = cluster.request()
        cluster.answer(request, cluster.response.requirements)
        # The same request, with its maps filled and its pools listed in another order.
        again = type(request)()
        again.CopyFrom(request)
        again.observed.ClearField("resources")
        for key in self.chance.sample(sorted(cluster.objects), len(cluster.objects)):
            again.observed.resources[key].CopyFrom(request.observed.resources[key])
        if pools := cluster.composite["spec"].get("nodePools"):
            again.observed.composite.resource["spec"]["nodePools"] = pools[::-1]
        assert fn.run(again) == cluster.response, "equal input gave other output"

    def _check_resource(self, key, old, new):
        if new is None:
            assert old["kind"] not in IRREPLACEABLE, f"{key} was deleted"
            assert not key.startswith("secret/connection") or self.cluster.keys("secret/connection"), (
                "the Secret was deleted"
            )
            return
        assert new.get("data", True), "the Secret was blanked"
        if "forProvider" not in old.get("spec", {}):
            return
        assert old["spec"]["providerConfigRef"] == new["spec"]["providerConfigRef"], f"{key} moved to another account"
        for path in CANNOT_CHANGE.get("/".join(key.split("/")[:2]), "").split():
            assert _field(old, path) == _field(new, path), f"{key} changed {path}"
        running = pick(old, ("status", "atProvider"))
        for path in VERSIONS if key.endswith("/cluster") else ():
            live = pick(running, tuple(path.replace("minM", "m").split(".")))
            if live and _field(old, path) != (asked := _field(new, path)):
                step = _minor(asked) - _minor(live)
                # GKE's field is a floor, and a low one does nothing.
                assert step <= 1 if path == "minMasterVersion" else step in (0, 1), f"{key} went from {live} to {asked}"
