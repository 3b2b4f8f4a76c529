"""What the stand-in providers have done to their cloud, in order."""

import json
from typing import NamedTuple

from function.core import names
from function.simulator.world import RESOURCE_NAME
from tests.e2e.harness import Object


class Entry(NamedTuple):
    action: str
    """create, update or delete."""
    claim: str
    key: str


def claim_of(resource: Object) -> str:
    """The namespace/name of the claim that a resource was composed for, if any."""
    return json.loads(resource["metadata"].get("annotations", {}).get(names.MEMORY, "{}")).get("claim", "")


def key_of(resource: Object) -> str:
    return resource["metadata"].get("annotations", {}).get(RESOURCE_NAME, "")


def may(resource: Object, action: str) -> bool:
    """Whether a resource's management policies allow Create, Update or Delete."""
    return not {action, "*"}.isdisjoint(resource["spec"].get("managementPolicies", ["*"]))


class Cloud:
    def __init__(self) -> None:
        self.ledger: list[Entry] = []
        self._settings: dict[str, Object] = {}

    def has(self, resource: Object) -> bool:
        """What may not be created is taken to have been there all along."""
        return resource["metadata"]["uid"] in self._settings or not may(resource, "Create")

    def apply(self, resource: Object) -> None:
        uid, wanted = resource["metadata"]["uid"], resource["spec"]["forProvider"]
        if not self.has(resource):
            self._record("create", resource)
        elif self._settings.setdefault(uid, wanted) != wanted and may(resource, "Update"):
            self._record("update", resource)
        else:
            return
        self._settings[uid] = wanted

    def release(self, resource: Object) -> None:
        if self._settings.pop(resource["metadata"]["uid"], None) is not None and may(resource, "Delete"):
            self._record("delete", resource)

    def _record(self, action: str, resource: Object) -> None:
        self.ledger.append(Entry(action, claim_of(resource), key_of(resource)))
