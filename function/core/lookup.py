"""Look up size classes and versions.

The Input is consulted only when a pool is new or the claim's own field has changed. Otherwise the record answers, so
that editing the Input cannot roll the nodes of running clusters, or upgrade them.
"""

from function.api.base import JSON
from function.api.claim import ClusterSpec
from function.api.input import Input
from function.api.pools import Size
from function.core.claim import Machine, Pool
from function.core.provider import Provider
from function.core.record import Record


def size_classes(spec: ClusterSpec, provider: Provider, settings: Input) -> dict[str, Machine]:
    """Get what each size class stands for now."""
    added = settings.of(provider.name).sizes
    return provider.sizes(spec) | {name: _machine(size) for name, size in added.items()}


def pools(spec: ClusterSpec, provider: Provider, settings: Input, previous: Record | None) -> tuple[list[Pool], JSON]:
    """Get the pools with their machines, and what to record about those."""
    found, machines = [], {}
    classes = None
    for pool in (*provider.implied_pools(spec), *spec.node_pools):
        machine = Machine(pool.machine_type or "")
        if pool.size:
            recorded = previous.machines.get(pool.name) if previous else None
            if recorded and recorded[0] == pool.size:
                machine = Machine(*recorded[1:])
            else:
                classes = classes or size_classes(spec, provider, settings)
                machine = classes.get(pool.size, machine)
            machines[pool.name] = [pool.size, *(machine if machine.gpu_type else machine[:2])]
        if pool.disk_gib:
            machine = machine._replace(disk_gib=pool.disk_gib)
        if gpu := pool.gke.gpu:
            machine = machine._replace(gpu_type=gpu.type, gpu_count=gpu.count, gpu_driver=gpu.driver_version)
        found.append(Pool(pool, machine))
    return found, machines


def version(spec: ClusterSpec, settings: Input, previous: Record | None) -> str:
    """Get the version, made exact if the table has it."""
    if previous and previous.spec.get("version", previous.defaults.get("version")) == spec.version:
        return previous.version or spec.version
    return settings.of(spec.provider).versions.get(spec.version, spec.version).removeprefix("v")


def _machine(size: Size) -> Machine:
    if gpu := size.gpu:
        return Machine(size.machine_type, size.disk_gib, gpu.type, gpu.count, gpu.driver_version)
    return Machine(size.machine_type, size.disk_gib)
