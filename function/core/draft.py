"""What a provider works on: the claim and the observed resources in, the resources that it wants out."""

from collections.abc import Callable
from typing import Any

from function.api.base import JSON, Existing
from function.api.problems import Problem
from function.core import names
from function.core.call import Call
from function.core.claim import Claim, Pool
from function.core.kinds import Hazard, Kind, Resource
from function.core.observed import Observed
from function.core.plan import Lookup, Notes
from function.core.provider import Report
from function.core.versions import Choice

PoolBuilder = Callable[["Draft", Pool, str], Resource]

_OURS = {"matchControllerRef": True}


def reference(name: str, existing: Existing | None) -> JSON:
    """Refer to what the claim names, or else to the one that we compose. The provider fills in the value."""
    if existing is None:
        return {f"{name}Selector": _OURS}
    if existing.id:
        return {name: existing.id}
    if existing.name:
        return {f"{name}Ref": {"name": existing.name}}
    return {f"{name}Selector": {"matchLabels": existing.match_labels}}


class Draft:
    """The resources that a claim asks for, before the guard has seen them."""

    def __init__(self, call: Call, claim: Claim, report: Report) -> None:
        self.call, self.claim, self.report = call, claim, report
        self.spec, self.inventory, self.stem = claim.spec, call.inventory, call.stem
        self.resources: dict[str, Resource] = {}
        self.problems: list[Problem] = []
        self.notes = Notes()
        self.cluster: Resource | None = None
        """The resource that is the cluster itself, if the claim owns one."""
        self.publishes = True
        """Whether there is a connection Secret to wait for."""
        self.replaced: dict[str, Hazard] = {}
        """For each observed pool that has a successor, by key, the change that calls for one."""
        self.hazards: list[tuple[str, Hazard]] = []
        """What no rule can see in one resource alone, with the key of the resource that it would harm."""
        self._pool_keys: list[str] = []
        self._generations: dict[str, list[tuple[int, Observed]]] | None = None
        self._adopted_pools = self.spec.adopted_pools()

    def resource(self, kind: Kind, fields: JSON | None, suffix: str = "", name: str = "", **extra: Any) -> Resource:
        """Make a resource without asking for it yet. The suffix tells those of one family apart."""
        if not suffix:
            return Resource(kind.family, kind, name or self.stem, fields, **extra)
        return Resource(f"{kind.family}/{suffix}", kind, name or f"{self.stem}-{suffix}", fields, **extra)

    def add(self, kind: Kind, fields: JSON | None, suffix: str = "", name: str = "", **extra: Any) -> Resource:
        """Ask for a resource."""
        resource = self.resource(kind, fields, suffix, name, **extra)
        self.resources[resource.key] = resource
        return resource

    def add_cluster(self, kind: Kind, fields: JSON, version: Choice, **extra: Any) -> Resource:
        """Ask for the cluster itself."""
        self.cluster = self.add(kind, fields, pending=version.pending, **extra)
        if version.problem:
            self.problems.append(version.problem)
        if self.spec.adopt:
            self.cluster.external_name, self.cluster.memory["adopted"] = self.spec.adopt.id, True
        return self.cluster

    def add_pool(self, kind: Kind, pool: Pool, build: PoolBuilder, first_generation: int = 1) -> Resource:
        """Ask for a pool. `build` makes its resource for a slot: web, or web--2 for the successor of web."""
        name = pool.spec.name
        known = self._observed_generations(kind).get(name, [])
        changes = {}
        # One that failed to be created can take any change, but one that fits as it is comes first.
        for generation, old in sorted(known, key=self._preference) if len(known) > 1 else known:
            resource = self._build_pool(pool, generation, build)
            rules = () if self.inventory.stillborn(old) else old.kind.replace_on
            change = next(filter(None, (rule(old, resource) for rule in rules)), None)
            if change is None:
                break
            changes[old.key] = change
        else:
            resource = self._build_pool(pool, max([first_generation, *(number + 1 for number, _ in known)]), build)
        self.replaced |= changes
        self.resources[resource.key] = resource
        self._pool_keys.append(resource.key)
        return resource

    def pools_ready(self) -> bool:
        """Tell whether every pool asked for so far is ready, so that an old one may go."""
        return all(map(self.inventory.ready, self._pool_keys))

    def look_up(self, name: str, lookup: Lookup) -> list[Any] | None:
        """Ask Crossplane for objects. None means that it has not answered yet."""
        self.notes.lookups[name] = lookup
        return self.call.required(name)

    def _build_pool(self, pool: Pool, generation: int, build: PoolBuilder) -> Resource:
        name = pool.spec.name
        resource = build(self, pool, names.pool_slot(name, generation))
        if generation == 1 and name in self._adopted_pools:
            resource.external_name, resource.memory["adopted"] = self._adopted_pools[name], True
        return resource

    def _preference(self, known: tuple[int, Observed]) -> tuple[bool, int]:
        return self.inventory.stillborn(known[1]), -known[0]

    def _observed_generations(self, kind: Kind) -> dict[str, list[tuple[int, Observed]]]:
        if self._generations is None:
            self._generations = {}
            for old in self.inventory.of(kind.family):
                name, generation = names.split_slot(old.suffix)
                self._generations.setdefault(name, []).append((generation, old))
        return self._generations
