"""Random edits to a claim: harmless, destructive and plain wrong."""

from tests.support import OTHER_REGIONS, PROVIDERS, SPECS

POOLS = ("system", "web", "jobs", "extra", "control-plane")
CONSENTS = (*(f"pool/{name}" for name in POOLS), "addon/cache", "etcd")
CHART = {"repository": "https://charts.example.com", "name": "a", "version": "1.0.0"}
_SUFFIXES = {"digitalocean": "-do.1", "gke": "-gke.1", "gkeOnAzure": "-gke.1", "rancher": "+rke2r1"}

_BY_PROVIDER = {
    "digitalocean": [
        {"digitalocean": {"defaultPool": "web"}},
        {"digitalocean": None},
        {"network": {"podCIDR": "10.104.0.0/16", "serviceCIDR": "10.105.0.0/19"}},
        {"network": {"nodeCIDR": "10.9.0.0/20"}},
    ],
    "gke": [
        {"gke": {"project": "acme-test"}},
        {"gke": {"privateNodes": False}},
        {"gke": {"zones": ["europe-west1-b", "europe-west1-c"]}},
        {"gke": {"zones": ["europe-west1-d"]}},
        {"network": {"nodeCIDR": "10.9.0.0/20"}},
    ],
    "gkeOnAzure": [
        {"gkeOnAzure": {"azureRegion": "eastus"}},
        {"gkeOnAzure": {"authentication": "Federation"}},
        {"gkeOnAzure": {"controlPlane": {"mainVolumeGiB": 64}}},
    ],
    "rancher": [
        {"rancher": {"cni": "cilium"}},
        {"version": "v1.34.2+k3s1"},
        {"rancher": {"digitalocean": {"image": "other"}}},
        {"rancher": {"cloudCredential": {"secretName": "other"}}},
        {"rancher": {"dataDirectories": {"k8sDistro": "/data"}}},
    ],
}


def _pool_edit(chance, provider):
    changes = [
        None,
        None,
        {"size": chance.choice(["small", "medium", "large", "hueg"]), "machineType": None},
        {"size": "small", "machineType": None, "count": chance.choice([1, 2, 3, 2.5]), "autoscaling": None},
        {"size": "large", "machineType": None, "count": 3, "autoscaling": None},
        {"count": None, "autoscaling": {"min": 1, "max": chance.randint(1, 5)}},
        {"labels": {"tier": chance.choice("ab")}},
    ]
    if provider == "gke":
        changes += [{"spot": chance.random() < 0.5}, {"size": "gpu"}]
    if provider == "rancher":
        changes += [{"roles": chance.choice([["etcd", "controlPlane"], ["controlPlane", "worker"], None])}] * 2
    return {"nodePools": {chance.choice(POOLS): chance.choice(changes)}}


def _addon_edit(chance):
    etcd = [{"name": "cache", "size": chance.choice([1, 3, 5]), "version": chance.choice(["v3.6.8"] * 4 + ["v3.6.9"])}]
    choices = [None, {"etcd": etcd}, {"etcd": None}, {"helm": [{"name": "a", "chart": CHART}]}, {"razee": {}}]
    return {"addons": chance.choice(choices)}


def random_edit(chance, provider):
    """Choose a patch."""
    roll = chance.random()
    if roll < 0.40:
        return _pool_edit(chance, provider)
    if roll < 0.58:
        return {"allowDisruption": chance.sample(CONSENTS, chance.choice([0, 2, 4, 6]))}
    if roll < 0.68:
        return _addon_edit(chance)
    if roll < 0.76:
        return {"version": f"1.{chance.randint(33, 37)}" + chance.choice(["", *[f".7{_SUFFIXES[provider]}"] * 3])}
    if roll < 0.84:
        return chance.choice(_BY_PROVIDER[provider])
    other = chance.choice(PROVIDERS)
    return chance.choice(
        [
            {"region": OTHER_REGIONS[provider]},
            dict.fromkeys(SPECS[provider]) | SPECS[other],
            {"highAvailability": chance.random() < 0.5},
            {"providerConfigRef": {"name": "other"}},
            {"network": {"existing": {"name": "shared"}}},
            {"deletionPolicy": chance.choice(["Orphan", "Delete", "orphan"])},
            {"deletionProtection": chance.random() < 0.5},
            {"connectionSecret": {"name": chance.choice("ab")}},
            {"tags": chance.sample("abc", 2)},
            {"nodePools": []},
            {"nodepools": 1},
        ]
    )
