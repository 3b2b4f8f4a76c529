"""The situations that are measured, each as encoded requests for many different claims.

for payload in Scenario("gke", pools=30, state=State.TYPO).requests(20):
    calls.answer(fn.run, payload)
"""

import enum
import functools
from typing import NamedTuple

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from benchmarks.workload import claims, controller
from function import fn
from function.core.structs import plain_fields
from function.simulator.world import World
from tools.examples import Example


class State(enum.StrEnum):
    SETTLED = "settled"
    TYPO = "held by a typo"
    UNSAFE = "held by an unsafe edit"
    FIRST_CALL = "first creation, asking for schemas"
    CREATING = "first creation, with the schemas"
    ADDONS = "settled, with add-ons"


_HELD_FOR = {State.TYPO: "InvalidSpec", State.UNSAFE: "UnsafeChange"}
_NEW = (State.FIRST_CALL, State.CREATING)


class Scenario(NamedTuple):
    provider: str
    pools: int = 3
    state: State = State.SETTLED

    def __str__(self) -> str:
        return f"{self.provider}, {self.pools} pools, {self.state}"

    def requests(self, count: int) -> list[bytes]:
        """Encode a request for each of this many claims."""
        return [self.request(index) for index in range(count)]

    @functools.cache  # noqa: B019  # A scenario is three plain values, and several sections share its requests.
    def request(self, index: int) -> bytes:
        """Encode the request for one claim, having checked that the function answers it as the state says."""
        world = self.world(index)
        if self.state is State.FIRST_CALL:
            request = controller.request(world)
            response = fn.run(request)
        else:
            request, response = controller.last_call(world)
        _check(f"{self}, claim {index}", self.state, world, response)
        return request.SerializeToString()

    def world(self, index: int) -> World:
        """Bring one claim into this state."""
        world = claims.world(claims.claim(self.provider, self.pools, index, addons=self.state is State.ADDONS))
        if self.state in _NEW:
            return world
        pools = world.settle().composite["spec"]["nodePools"]
        if self.state is State.TYPO:
            pools[-1]["size"] = "meduim"
        elif self.state is State.UNSAFE:
            pools.pop()
        return world


def example_requests(example: Example, count: int) -> list[bytes]:
    """Encode a request for each of this many settled copies of an example."""
    requests = []
    for index in range(count):
        world = claims.world(claims.renamed(example.claim, index), example.settings).settle()
        request, response = controller.last_call(world)
        _check(example.name, State.SETTLED, world, response)
        requests.append(request.SerializeToString())
    return requests


def desired_resources(response: fnv1.RunFunctionResponse) -> dict[str, dict]:
    return {key: plain_fields(resource.resource.fields) for key, resource in response.desired.resources.items()}


def keeps_everything(world: World, response: fnv1.RunFunctionResponse) -> bool:
    """Tell whether applying a response would leave the same resources, with the same specs and data."""
    after = World(world.composite)
    after.objects, after.response = world.objects, response
    after.apply()

    def contents(of: World) -> dict:
        return {key: (resource.get("spec"), resource.get("data")) for key, resource in of.objects.items()}

    return contents(after) == contents(world)


def _check(name: str, state: State, world: World, response: fnv1.RunFunctionResponse) -> None:
    expected = {
        "Accepted": _HELD_FOR.get(state, "Accepted"),
        "Applied": "Applied",
        "Provisioned": "Waiting" if state in _NEW else "Provisioned",
    }
    if {condition.type: condition.reason for condition in response.conditions} != expected:
        raise RuntimeError(f"{name}: expected {expected}, got\n{response.conditions}")
    if state is State.CREATING and not response.desired.resources:
        raise RuntimeError(f"{name}: nothing is created")
    if state not in _NEW and not keeps_everything(world, response):
        raise RuntimeError(f"{name}: the response changes the resources")
