"""Turns a simulated world into the requests that the real controller would send for it."""

import copy
import functools
import hashlib
import random

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from google.protobuf.struct_pb2 import Struct

from benchmarks.workload import statuses, stored
from function import fn
from function.core.structs import fill
from function.simulator.world import World

MAX_CALLS = 6
SCHEMA_BYTES = 40_000
"""About right for DigitalOcean. The real schemas of GKE and Rancher are larger: `make bench-controller` compares."""

_CAPABILITIES = [number for number in fnv1.Capability.values() if number]
_OWN_CONDITIONS = {"Synced": "ReconcileSuccess", "Ready": "Available", "Responsive": "WatchCircuitClosed"}


def request(world: World) -> fnv1.RunFunctionRequest:
    """Build the first request of a reconcile."""
    chance = random.Random(world.composite["metadata"]["uid"])
    full = copy.copy(world)
    full.composite, full.objects = copy.deepcopy((world.composite, world.objects))
    resources = list(full.objects.values())
    statuses.fill_in(resources, chance)
    used = [usage["spec"]["of"] for usage in resources if usage["kind"].endswith("Usage")]
    in_use = {(of["kind"], of["resourceRef"]["name"]) for of in used}
    for resource in resources:
        identity = resource["kind"], resource["metadata"]["name"]
        stored.store_resource(resource, full.composite, chance, in_use=identity in in_use)
    reasons = _OWN_CONDITIONS | {name: condition.reason for name, condition in world.conditions.items()}
    conditions = [{"type": name, "status": "True", "reason": reason} for name, reason in reasons.items()]
    stored.store_composite(full.composite, resources, conditions, chance)

    built = full.request()
    built.desired.SetInParent()
    built.context.SetInParent()
    built.meta.capabilities.extend(_CAPABILITIES)
    built.meta.tag = hashlib.sha256(built.SerializeToString(deterministic=True)).hexdigest()
    return built


def last_call(world: World) -> tuple[fnv1.RunFunctionRequest, fnv1.RunFunctionResponse]:
    """Get the call of a reconcile whose response Crossplane applies: the one with every requirement answered."""
    sent, asked = request(world), fnv1.Requirements()
    for _ in range(MAX_CALLS):
        response = fn.run(sent)
        if response.requirements == asked:
            return sent, response
        asked = response.requirements
        world.answer(sent, asked)
        for name in asked.schemas:
            sent.required_schemas[name].openapi_v3.CopyFrom(_schema())
    raise RuntimeError("the function's requirements did not settle")


@functools.cache
def _schema() -> Struct:
    """Stand in for a CRD's schema. Only its size and shape cost anything."""
    schema = Struct()
    properties = schema.fields["properties"].struct_value
    while schema.ByteSize() < SCHEMA_BYTES:
        field = {"type": "string", "description": "What a provider's documentation has to say about one field. " * 2}
        fill(properties.fields, {f"field{len(properties.fields)}": field})
    return schema
