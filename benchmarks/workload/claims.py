"""Claims that differ in everything a cache could key on. The same index always gives the same claim."""

import base64
import copy
import functools
import random
import textwrap
import uuid

from function.simulator.clouds import Credentials
from function.simulator.composites import composite_for
from function.simulator.world import World
from tools.examples import example

# Each provider's least spec is that of an example. This one composes its cluster, as the other three do.
EXAMPLES = {"digitalocean": "digitalocean", "gke": "gke", "gkeOnAzure": "gke-on-azure-full", "rancher": "rancher"}
PROVIDERS = tuple(EXAMPLES)

_APPS = ("shop", "search", "billing", "analytics", "checkout", "media", "identity", "ledger")
_STAGES = ("prod", "staging", "dev")
_POOLS = ("web", "jobs", "api", "batch", "cache", "data")
# About the bytes of a self-signed certificate: RSA-3072 on GKE, RSA-2048 elsewhere.
_CA_BYTES = {"gke": 1070}
_DEFAULT_CA_BYTES = 810

_example = functools.cache(example)


def claim(provider: str, pools: int, index: int, *, addons: bool = False) -> dict:
    """Write a claim whose cluster has this many pools."""
    chance = random.Random(f"{provider}/{index}")
    document = renamed(_example(EXAMPLES[provider]).claim, index)
    # Rancher adds a control-plane pool, which counts.
    written = pools - (provider == "rancher")
    system = {"name": "system", "size": chance.choice(("small", "medium")), "count": chance.randint(2, 3)}
    document["spec"]["nodePools"] = [system, *(_pool(provider, number, chance) for number in range(written - 1))]
    if addons:
        document["spec"]["addons"] = copy.deepcopy(_example("addons").claim["spec"]["addons"])
    return document


def renamed(document: dict, index: int) -> dict:
    """Copy a claim under another name, namespace and UID."""
    chance = random.Random(index)
    metadata = {
        "name": f"{chance.choice(_APPS)}-{chance.choice(_STAGES)}-{index}",
        "namespace": f"team-{index % 40}",
        "uid": random_uuid(chance),
    }
    return copy.deepcopy(document) | {"metadata": metadata}


def world(document: dict, settings: dict | None = None) -> World:
    """Make a world in which nothing exists yet for a claim."""
    made = World(composite_for(document), settings)
    made.credentials = credentials(document)
    return made


def credentials(document: dict) -> Credentials:
    """Make a token and a CA of real size for a claim's cluster."""
    chance = random.Random(document["metadata"]["uid"])
    size = _CA_BYTES.get(document["spec"].get("provider"), _DEFAULT_CA_BYTES)
    body = textwrap.fill(base64.b64encode(chance.randbytes(size)).decode(), 64)
    pem = f"-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n"
    return Credentials(f"bench-{chance.randbytes(32).hex()}", base64.b64encode(pem.encode()).decode())


def random_uuid(chance: random.Random) -> str:
    return str(uuid.UUID(bytes=chance.randbytes(16), version=4))


def _pool(provider: str, number: int, chance: random.Random) -> dict:
    """Alternate, as the examples do, between an autoscaled pool with labels and a fixed one with a taint."""
    role = chance.choice(_POOLS)
    pool = {"name": f"{role}-{number}", "size": chance.choice(("small", "medium", "large"))}
    if number % 2:
        taint = {"key": "dedicated", "value": role, "effect": "NoSchedule"}
        # GKE on Azure has no taints.
        return pool | {"count": chance.randint(1, 3)} | ({} if provider == "gkeOnAzure" else {"taints": [taint]})
    pool["labels"] = {"tier": role, "cost-centre": f"cc-{chance.randrange(10_000)}"}
    if provider == "rancher":
        return pool | {"count": chance.randint(1, 3)}
    return pool | {"autoscaling": {"min": chance.randint(1, 3), "max": chance.randint(4, 12)}}
