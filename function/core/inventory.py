"""The observed resources that are ours, and what they say together."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function.api.base import JSON
from function.core.kinds import Kind, Role
from function.core.observed import UNKNOWN, Catalog, Observed, controller_uid

UNRESOLVED = "cannot resolve references"


def catalog(kinds: Iterable[Kind]) -> Catalog:
    """Index kinds by what an observed resource shows of them."""
    return {(kind.family, kind.api_version, kind.kind): kind for kind in kinds}


class Inventory:
    """Our observed resources, by key."""

    def __init__(self, observed: Mapping[str, fnv1.Resource], kinds: Catalog, claim: str, uid: str) -> None:
        self._by_key: dict[str, Observed] = {}
        self._by_family: dict[str, list[Observed]] = {}
        self._awaited: dict[str, str] = {}
        self.get = self._by_key.get
        self.memo: JSON = {}
        """Room for a provider to keep, for this call, what several of its kinds need."""
        self.stem = ""
        """The start of the names already in use, which outlives the composite's UID."""
        for key in sorted(observed):
            resource = Observed(key, observed[key], kinds)
            # resourceRefs is the user's to edit, so an observed object may be anyone's. One that has lost our mark is
            # still ours if this composite controls it under one of our keys: leaving it out would delete it.
            if resource.memory.get("claim") == claim or (
                resource.kind.vital != UNKNOWN and uid and controller_uid(resource.metadata) == uid
            ):
                self._by_key[key] = resource
                self._by_family.setdefault(resource.kind.family, []).append(resource)
                self.stem = self.stem or str(resource.memory.get("stem", ""))
        self.provider = self._provider()
        """The provider whose resources these are."""

    def __iter__(self) -> Iterator[Observed]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def of(self, family: str) -> list[Observed]:
        """List the resources of one family."""
        return self._by_family.get(family, [])

    def _provider(self) -> str:
        """What a failed start on another provider has left does not count, unless there is nothing else."""
        found = ""
        for resource in self:
            if resource.kind.role is Role.CLOUD:
                found = resource.key.partition("/")[0]
                if resource.kind.vital and not self.stillborn(resource):
                    break
        return found

    def stillborn(self, resource: Observed) -> bool:
        """Tell whether a resource is proven never to have existed, so that there is nothing to protect."""
        if resource.created:
            return False
        needed = filter(None, map(self.get, resource.kind.needs))
        return resource.creation_failed or any(map(self.stillborn, needed))

    def living(self, key: str) -> Observed | None:
        """Get a resource that exists or may exist."""
        resource = self.get(key)
        return resource if resource and not self.stillborn(resource) else None

    def awaited(self, resource: Observed) -> str:
        """Say what a resource waits for, or nothing if it is ready."""
        if resource.key not in self._awaited:
            if "deletionTimestamp" in resource.metadata:
                state = "is being deleted"
            elif resource.failure and UNRESOLVED in resource.failure[1]:
                state = resource.failure[1][resource.failure[1].index(UNRESOLVED) :]
            elif resource.kind.health:
                state = resource.kind.health(resource, self)
            else:
                state = "" if resource.ready else "is not ready"
            self._awaited[resource.key] = state
        return self._awaited[resource.key]

    def ready(self, key: str) -> bool:
        """Tell whether a resource is there and ready."""
        resource = self.get(key)
        return resource is not None and not self.awaited(resource)

    def error(self, resource: Observed) -> str:
        """Get the provider's error, unless it only comes from waiting for something else."""
        if not resource.failure or UNRESOLVED in resource.failure[1]:
            return ""
        if not resource.created and any(self.get(key) and not self.ready(key) for key in resource.kind.needs):
            return ""
        message = resource.failure[1]
        return resource.kind.error(resource, message) if resource.kind.error else message


def healthy_in(field: str, *states: str) -> Callable[[Observed, Inventory], str]:
    """Make a health check for a kind that is Ready as soon as it exists, and shows its real state in atProvider."""

    def health(resource: Observed, _: Inventory) -> str:
        if not resource.ready:
            return "is not ready"
        state = resource.status(field)
        return f"is {str(state).lower()}" if state and state not in states else ""

    return health


def always_healthy(_: Observed, __: Inventory) -> str:
    """The health check of a kind that never gets a Ready condition."""
    return ""
