"""A claim that has been read, checked and completed from the Input."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from function.api.claim import ClusterSpec
from function.api.input import Input
from function.api.pools import NodePool
from function.core.record import Record

if TYPE_CHECKING:
    from function.core.provider import Provider


class Machine(NamedTuple):
    """What a pool's nodes are."""

    type: str
    disk_gib: int | None = None
    gpu_type: str = ""
    gpu_count: int = 0
    gpu_driver: str = "DEFAULT"


class Pool(NamedTuple):
    """A node pool, with its size class looked up."""

    spec: NodePool
    machine: Machine

    @property
    def path(self) -> str:
        """Its path in the claim."""
        return f"spec.nodePools[{self.spec.name}]"


@dataclass(frozen=True, slots=True)
class Claim:
    """What the user asks for."""

    spec: ClusterSpec
    provider: Provider
    settings: Input
    pools: list[Pool]
    """The claim's pools, and those that the provider adds."""
    version: str
    """The version, made exact if the Input's table has it."""
    record: Record
    previous: Record | None
