"""What the guard decides: the resources to return, and what to say about them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from function.api.problems import Problem
from function.core.kinds import Resource


class Lookup(NamedTuple):
    """Objects to ask Crossplane for, by name or by labels."""

    api_version: str
    kind: str
    name: str = ""
    labels: dict[str, str] | None = None
    scoped: bool = True
    """Whether they are in the claim's namespace, and not cluster-scoped."""


class Lifecycle(NamedTuple):
    """What deleting the claim does."""

    orphan: bool
    protected: bool


@dataclass(slots=True)
class Notes:
    """Everything in a response that is not a resource."""

    waiting: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    events: Iterable[str] = ()
    """Read only if the edit is applied, so a generator costs a held call nothing."""
    lookups: dict[str, Lookup] = field(default_factory=dict)
    schemas: dict[str, Lookup] = field(default_factory=dict)


@dataclass(slots=True)
class Plan:
    """The answer to one call. With problems, it is a hold."""

    resources: list[Resource]
    lifecycle: Lifecycle
    notes: Notes
    secret_name: str
    """The connection Secret to publish, or nothing."""
    problems: list[Problem] = field(default_factory=list)
    secret_is_crossplanes: bool = False
    """Whether the claim has Crossplane write the Secret of that name, so that we do not."""
