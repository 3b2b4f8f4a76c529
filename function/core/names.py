"""Names, keys and marks. All of them are a stored format: a change here replaces users' infrastructure."""

import hashlib
import re

from function.api.base import GROUP

OWNER = f"{GROUP}/claim"
"""Label: the claim that a resource was composed for."""
MEMORY = f"{GROUP}/memory"
"""Annotation: what must be remembered about one resource, as JSON."""
RECORD = f"{GROUP}/accepted"
"""Annotation on one resource: the last accepted spec, and what the Input supplied to it, as JSON."""
PROTECTION = f"{GROUP}/protection"
"""Label: a Usage that protects a cluster. The namespace admission policy selects on it."""
POOL = f"{GROUP}/pool"
"""Label: the pool that a node is in."""
EXTERNAL_NAME = "crossplane.io/external-name"


def digest(*parts: str) -> str:
    """Hash some text to eight characters."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:8]


def stem(namespace: str, name: str, uid: str) -> str:
    """Make the name that all of one cluster's names start with.

    It fits the strictest rules that it meets: 30 characters for a GCP service account, and a leading letter and no dot
    for a Terraform resource label.
    """
    readable = re.sub(r"[^a-z0-9]+", "-", name.lower())
    if not readable[:1].isalpha():
        readable = f"k{readable}"
    return f"{readable[:21].rstrip('-')}-{digest(namespace, name, uid)}"


def default_secret(claim_name: str) -> str:
    """Name the connection Secret of a claim that names none."""
    return f"{claim_name}-kubeconfig"


def pool_slot(pool: str, generation: int) -> str:
    """Name one generation of a pool: web, then web--2 once that has replaced it."""
    return pool if generation == 1 else f"{pool}--{generation}"


def split_slot(slot: str) -> tuple[str, int]:
    """Get the pool and the generation back from `pool_slot`'s name."""
    pool, _, generation = slot.rpartition("--")
    return (pool, int(generation)) if pool and generation.isdecimal() else (slot, 1)
