"""The three forms of `plan`'s output."""

import json
import re
from collections import Counter
from collections.abc import Callable

import click

from function.core.redact import redact
from function.simulator.changes import Change, FieldChange, Preview

_MARKS = {"create": "+", "update": "~", "replace": "±", "delete": "-", "orphan": "o"}
_COLOURS = {"create": "green", "update": "yellow", "replace": "magenta", "delete": "red", "orphan": "cyan"}


def _summary(preview: Preview) -> str:
    if preview.problems:
        return "refused, so nothing changes"
    counts = Counter(change.action for change in preview.changes)
    return ", ".join(f"{counts[action]} to {action}" for action in _MARKS if counts[action]) or "no changes"


def _heading(change: Change) -> str:
    note = ": the old one goes once this one is ready" if change.action == "replace" else ""
    return f"{change.action} {change.kind} {change.name}{note}"


def _field(field: FieldChange, action: str) -> str:
    old, new = ("(unset)" if value is None else json.dumps(value, ensure_ascii=False) for value in field[1:])
    return f"{field.path}: {new}" if action == "create" else f"{field.path}: {old} -> {new}"


def _text(previews: list[Preview]) -> str:
    out = []
    for preview in previews:
        out.append(click.style(f"{preview.claim}: {_summary(preview)}", bold=True))
        out += [click.style(f"  ! {problem}", fg="red") for problem in preview.problems]
        for change in preview.changes:
            out.append(click.style(f"  {_MARKS[change.action]} {_heading(change)}", fg=_COLOURS[change.action]))
            out += [f"      {_field(field, change.action)}" for field in change.fields]
    return redact("\n".join(out))


def _markdown(previews: list[Preview]) -> str:
    out = []
    for preview in previews:
        body = [f"! {problem}" for problem in preview.problems]
        for change in preview.changes:
            body.append(f"{ {'create': '+', 'delete': '-'}.get(change.action, '!') } {_heading(change)}")
            body += [f"    {_field(field, change.action)}" for field in change.fields]
        out.append(f"### `{preview.claim}`: {_summary(preview)}")
        if text := redact("\n".join(body)):
            # Longer than any run of backticks in the user's text, so that the text cannot end the block.
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
            out.append(f"{fence}diff\n{text}\n{fence}")
    return "\n\n".join(out)


def _json(previews: list[Preview]) -> str:
    claims = [
        {
            "claim": preview.claim,
            "accepted": not preview.problems,
            "problems": [problem._asdict() for problem in preview.problems],
            "changes": [
                change._asdict() | {"fields": [f._asdict() for f in change.fields]} for change in preview.changes
            ],
        }
        for preview in previews
    ]
    return redact(json.dumps({"accepted": all(claim["accepted"] for claim in claims), "claims": claims}, indent=2))


FORMATS: dict[str, Callable[[list[Preview]], str]] = {"text": _text, "markdown": _markdown, "json": _json}
