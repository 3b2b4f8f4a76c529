"""Complete a plan with its Usages and Secrets, and work out the status, the conditions and readiness."""

from dataclasses import dataclass
from typing import NamedTuple

from function.api.base import JSON
from function.api.problems import Problem, Reason
from function.core import names, secret
from function.core.call import Call
from function.core.kinds import Resource
from function.core.plan import Plan
from function.core.provider import Report
from function.core.redact import provider_error, redact
from function.core.usages import usages

MAX_MESSAGE = 16 * 1024
MAX_LISTED = 8


class Condition(NamedTuple):
    """A condition of the composite and its claim."""

    type: str
    true: bool
    reason: str
    message: str = ""


_REASONS = tuple(Reason)
_ACCEPTED = Condition("Accepted", True, "Accepted")
_APPLIED = Condition("Applied", True, "Applied")
_PROVISIONED = Condition("Provisioned", True, "Provisioned")


@dataclass(slots=True)
class Outcome:
    """Everything that the response says."""

    plan: Plan
    conditions: tuple[Condition, Condition, Condition]
    status: JSON
    details: dict[str, bytes]
    ready: bool
    unready: set[str]
    """Keys of the resources that keep the composite from being ready."""


def accepted(problems: list[Problem]) -> Condition:
    """Say whether the spec is being applied, and if not, why."""
    if not problems:
        return _ACCEPTED
    reason = min((problem.reason for problem in problems), key=_REASONS.index)
    return Condition("Accepted", False, reason.value, redact(_join(list(map(str, problems)), len(problems))))


def publish(call: Call, plan: Plan, report: Report) -> Outcome:
    """Work out the response."""
    details = secret.connection_details(call, plan, report.access)
    plan.resources += [*usages(call, plan), *secret.secrets(call, plan, report.access, details)]
    errors, waiting, unready = _survey(call, plan.resources, details)
    waiting += plan.notes.waiting
    conditions = (
        accepted(plan.problems),
        Condition("Applied", False, "ProviderError", _join(errors, MAX_LISTED)) if errors else _APPLIED,
        Condition("Provisioned", False, "Waiting", _join(waiting, MAX_LISTED)) if waiting else _PROVISIONED,
    )
    settled = not (plan.problems or errors or waiting)
    provisioned = settled or call.previous_status("provisioned") is True
    # Crossplane stops copying the Secret to a claim that is not Ready, and its token would run out.
    stays_ready = call.legacy and provisioned and report.usable
    status = {
        "phase": _phase(conditions, provisioned=provisioned),
        "provisioned": provisioned,
        "clusterID": report.id or call.previous_status("clusterID"),
        "endpoint": report.endpoint or call.previous_status("endpoint"),
        "version": report.version or call.previous_status("version"),
        "connectionSecret": _secret_name(plan),
        "nodePools": _pools(call, plan, report),
        "addons": report.addons or None,
        "warnings": report.warnings + plan.notes.warnings or None,
    }
    return Outcome(plan, conditions, status, details, settled or stays_ready, set() if stays_ready else unready)


def _survey(call: Call, resources: list[Resource], details: dict[str, bytes]) -> tuple[list[str], list[str], set[str]]:
    inventory = call.inventory
    errors, waiting, unready = [], [], set()
    for resource in resources:
        old = inventory.get(resource.key)
        if old is None:
            state = "is being created"
        else:
            state = resource.pending or inventory.awaited(old)
            if old.failure:
                known = [details.get("token", b"")]
                state = state and provider_error(state, inventory, known)
                if error := inventory.error(old):
                    errors.append(f"{old}: {provider_error(error, inventory, known)}")
        if state:
            waiting.append(f"{resource.kind.describe(resource.key, resource.name)} {state}")
            unready.add(resource.key)
    return errors, waiting, unready


def _secret_name(plan: Plan) -> str | None:
    if plan.secret_is_crossplanes:
        return plan.secret_name
    return next((resource.name for resource in reversed(plan.resources) if resource.kind is secret.CONNECTION), None)


def _pools(call: Call, plan: Plan, report: Report) -> list[JSON]:
    inventory, pools = call.inventory, list(report.pools)
    for resource in plan.resources:
        if resource.kind.consent == "pool":
            pool: JSON = {"name": names.split_slot(resource.key.rpartition("/")[2])[0], "ready": False}
            if old := inventory.get(resource.key):
                pool["id"], pool["ready"] = old.status("id"), not inventory.awaited(old)
                pool["nodes"] = old.kind.nodes(old, inventory) if old.kind.nodes else None
            pools.append(pool)
    return sorted(pools, key=lambda pool: pool["name"])


def _phase(conditions: tuple[Condition, Condition, Condition], *, provisioned: bool) -> str:
    phases = ("Held", "Failing", "Updating" if provisioned else "Provisioning")
    return next((phase for phase, condition in zip(phases, conditions, strict=True) if not condition.true), "Ready")


def _join(lines: list[str], most: int) -> str:
    lines = sorted(set(lines))
    shown, length = [], 0
    for line in lines[:most]:
        length += len(line) + 2
        if length > MAX_MESSAGE:
            break
        shown.append(line)
    rest = len(lines) - len(shown)
    return "; ".join([*shown, f"and {rest} more"] if rest else shown)
