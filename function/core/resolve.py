"""Read the claim: merge the defaults, validate, look up sizes and versions, and apply the platform's rules."""

import functools
import re
from collections.abc import Iterator, Mapping

from pydantic_core import from_json, to_json

from function.api.base import JSON
from function.api.claim import ClusterSpec
from function.api.input import Input
from function.api.parse import parse, unexplained
from function.api.problems import Problem, Refused, show, suggest
from function.core import lookup, policy, specs
from function.core.call import Call
from function.core.claim import Claim
from function.core.provider import Provider
from function.core.record import Record, parse_record
from function.core.settings import current_defaults, read_input
from function.core.structs import pick
from function.core.versions import needs_exact, parse_version

Providers = Mapping[str, Provider]
_Result = tuple[Claim | None, list[Problem]]

_MAX_REMEMBERED = 16 * 1024
_NO_NAMESPACE = Problem(
    "metadata.namespace",
    "is empty, so there is nowhere to compose. Set it, or create a legacy composite through a claim",
)


def resolve(call: Call, previous: Record | None, providers: Providers) -> Claim:
    """Get the claim, or raise Refused with everything that is wrong with it."""
    own, settings = specs.own_spec(call), call.encoded_input
    if previous and previous.spec == own:
        claim, problems = _resolve(own, settings, previous, providers)
    else:
        texts = to_json(own), settings, previous.text if previous else ""
        check = _resolve_edit if previous and sum(map(len, texts)) <= _MAX_REMEMBERED else _resolve_edit.__wrapped__
        claim, problems = check(*texts, tuple(providers.values()))
    if claim and call.namespace:
        return claim
    raise Refused(*problems, *(() if call.namespace else (_NO_NAMESPACE,)))


@functools.lru_cache(maxsize=128)
def _resolve_edit(own: bytes, settings: bytes, record: str, providers: tuple[Provider, ...]) -> _Result:
    """A held edit comes back unchanged on every reconcile, and checking it is most of the call's work."""
    return _resolve(from_json(own), settings, parse_record(record), {provider.name: provider for provider in providers})


def _resolve(own: JSON, encoded_input: bytes, previous: Record | None, providers: Providers) -> _Result:
    settings, problems = read_input(encoded_input)
    # This very spec has passed every check before, and no rule refuses what is already there.
    known = previous if previous and previous.spec == own else None
    defaults = known.defaults if known else defaults_for(own, previous, settings, providers)
    merged = specs.merge(defaults, own)
    if provider := providers.get(str(merged.get("provider"))):
        merged.setdefault(provider.name, {})
    spec, invalid = parse(ClusterSpec, merged, "spec", walk=not known)
    if provider:
        # What was looked up for one provider or driver means nothing on another. The guard will refuse that edit.
        moved = previous and not known and previous.differences(merged, ("provider", *provider.permanent))
        pools, machines = lookup.pools(spec, provider, settings, None if moved else previous)
        version = lookup.version(spec, settings, None if moved else previous)
        record = known or Record(own, defaults, machines, "" if version == spec.version else version).written()
        claim = Claim(spec, provider, settings, pools, version, record, previous)
        if not known:
            invalid = _judge(claim, merged, providers, invalid)
        if not problems and not invalid:
            return claim, []
    return None, [*problems, *(_blame_defaults(problem, own, defaults) for problem in invalid)]


def defaults_for(own: JSON, previous: Record | None, settings: Input, providers: Providers) -> JSON:
    """Get the defaults that apply to a spec."""
    current = current_defaults(settings, own, tuple(providers))
    if not current and not (previous and previous.defaults):
        return {}
    if previous is None:
        return specs.inherit(own, {}, current, current)
    return specs.inherit(own, previous.spec, previous.defaults, current)


def _judge(claim: Claim, merged: JSON, providers: Providers, invalid: list[Problem]) -> list[Problem]:
    unsupported = dict(claim.provider.unsupported(claim.spec.model_copy(update={"version": claim.version})))
    for other in providers.keys() - {claim.provider.name}:
        unsupported[other] = unsupported[f"nodePools.{other}"] = f"it is for provider {other}"
    refused = [
        Problem(field, f"cannot be honoured on {claim.provider.name}: {reason}. Remove it")
        for path, reason in unsupported.items()
        if f'"{path.rpartition(".")[2]}":' in claim.record.text  # Far quicker than looking in every pool.
        for field, value in specs.values_at(merged, path)
        if value
    ]
    invalid = refused + unexplained(invalid, refused)
    invalid += unexplained(_check(claim, unsupported), invalid)
    invalid += unexplained((Problem(*finding) for finding in claim.provider.check(claim)), invalid)
    return invalid + unexplained(policy.check(claim, unsupported), invalid)


def _check(claim: Claim, unsupported: dict[str, str]) -> Iterator[Problem]:
    """Check what means the same on every provider."""
    spec, provider = claim.spec, claim.provider
    if len(claim.record.text.encode()) > specs.MAX_BYTES:
        yield specs.TOO_LARGE
    if not spec.region and "region" not in unsupported:
        yield Problem("spec.region", "is required. Give the provider's name for the region")
    if not spec.node_pools and "nodePools" not in unsupported:
        yield Problem("spec.nodePools", "needs at least one pool, such as {name: system, size: small, count: 2}")
    if not re.fullmatch(provider.version_pattern, claim.version):
        hint = f'Use a minor version such as "1.34", or an exact one such as {provider.exact_version}'
        yield Problem("spec.version", f"{show(claim.version)} is not a {provider.name} version. {hint}")
    elif not provider.creates_from_minor and not claim.previous and not parse_version(claim.version).exact:
        yield needs_exact(claim)
    for pool in claim.pools:
        if (size := pool.spec.size) and not pool.machine.type:
            sizes = provider.sizes(spec).keys() | claim.settings.of(provider.name).sizes.keys()
            yield Problem(f"{pool.path}.size", f"unknown size {show(size)}. {suggest(size, sizes)}")
        extras = {"nodePools.diskGiB": pool.machine.disk_gib, "nodePools.gke": pool.machine.gpu_type}
        if size and not pool.spec.disk_gib and any(value and path in unsupported for path, value in extras.items()):
            fact = f"the Input gives {show(size)} a disk or GPU that cannot be honoured on {provider.name}"
            yield Problem(f"{pool.path}.size", f"{fact}. Remove that from the Input, or use another size")
    for name in spec.adopted_pools().keys() - {pool.name for pool in spec.node_pools}:
        yield Problem(f"spec.adopt.nodePools[{name}]", "names no pool in spec.nodePools. Add the pool, or remove this")
    if spec.addons.google_identity and not provider.google_identity:
        yield Problem("spec.addons.googleIdentity", f"cannot be honoured on {provider.name}. Remove it")


def _blame_defaults(problem: Problem, own: JSON, defaults: JSON) -> Problem:
    """Say so when the value at fault is not in the claim, where its author would look for it."""
    path = tuple(problem.field.partition("[")[0].split(".")[1:])
    if defaults and path and pick(own, path) is None and pick(defaults, path) is not None:
        return problem._replace(message=f"{problem.message} (the value comes from the Input's defaults)")
    return problem
