"""The observed resources that are ours, and what they say together."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from pydantic_core import from_json

from function.api.base import JSON
from function.core import names
from function.core.kinds import Kind, Role
from function.core.observed import Observed, controller_uid
from function.core.structs import NOTHING, find

Catalog = Mapping[tuple[str, str, str], Kind]

UNRESOLVED = "cannot resolve references"


def catalog(kinds: Iterable[Kind]) -> Catalog:
    """Index kinds by what an observed resource shows of them."""
    return {(kind.family, kind.api_version, kind.kind): kind for kind in kinds}


def read_json(text: str) -> JSON:
    """Read one of our annotations. One that somebody has mangled counts as absent."""
    try:
        data = from_json(text) if text else None
    except ValueError:
        return {}
    return data if isinstance(data, dict) else {}


class Inventory:
    """Our observed resources, by key."""

    def __init__(self, observed: Mapping[str, fnv1.Resource], kinds: Catalog, owner: tuple[str, str, str]) -> None:
        namespace, claim_name, uid = owner
        self._by_key: dict[str, Observed] = {}
        self._by_family: dict[str, list[Observed]] = {}
        self._awaited: dict[str, str] = {}
        self.get = self._by_key.get
        self.memo: JSON = {}
        """Room for a provider to keep, for this call, what several of its kinds need."""
        self.stem = ""
        """The start of the names already in use, which outlives the composite's UID."""
        for key in sorted(observed):
            message = observed[key]
            top = message.resource.fields
            metadata = top.get("metadata", NOTHING).struct_value.fields
            memory = read_json(find(metadata, ("annotations", names.MEMORY)).string_value)
            family = "/".join(key.split("/", 2)[:2])
            shown = family, top.get("apiVersion", NOTHING).string_value, top.get("kind", NOTHING).string_value
            kind = kinds.get(shown)
            # resourceRefs is the user's to edit, so an observed object may be anyone's. One that has lost our mark is
            # still ours if this composite controls it under one of our keys: leaving it out would delete it.
            marked = memory.get("claim") == f"{namespace}/{claim_name}"
            if not marked and not (kind and uid and controller_uid(metadata) == uid):
                continue
            # A kind that a later release composed must outlive a rollback.
            resource = Observed(key, kind or Kind(*shown, vital="spec"), message, metadata, memory)
            self._by_key[key] = resource
            self._by_family.setdefault(family, []).append(resource)
            self.stem = self.stem or str(memory.get("stem", ""))

    def __iter__(self) -> Iterator[Observed]:
        return iter(self._by_key.values())

    def __len__(self) -> int:
        return len(self._by_key)

    def of(self, family: str) -> list[Observed]:
        """List the resources of one family."""
        return self._by_family.get(family, [])

    def provider(self) -> str:
        """Name the provider whose resources these are. What a failed start on another one left does not count."""
        cloud = [resource for resource in self if resource.kind.role is Role.CLOUD]
        chosen = next((r for r in cloud if r.kind.vital and not self.stillborn(r)), cloud[0] if cloud else None)
        return chosen.key.partition("/")[0] if chosen else ""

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
