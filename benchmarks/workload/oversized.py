"""Edits to a claim's spec, and files, that pass each stated limit."""

from collections.abc import Callable

from function.api.addons import MAX_ADDONS
from function.api.claim import MAX_POOLS
from function.cli import documents
from function.core import specs

_CHART = {"repository": "https://charts.example.com", "name": "agent", "version": "2.4.0"}


def pools(count: int) -> dict:
    names = ["system", *(f"pool-{number}" for number in range(1, count))]
    return {"nodePools": [{"name": name, "size": "small", "count": 1} for name in names]}


def releases(count: int, values: dict | None = None) -> dict:
    helm = [{"name": f"release-{number}", "chart": _CHART, "values": values or {}} for number in range(count)]
    return {"addons": {"helm": helm}}


def text(size: int) -> dict:
    return releases(1, {"text": "x" * size})


def nested(levels: int) -> dict:
    values: dict = {"leaf": True}
    for _ in range(levels):
        values = {"inner": values}
    return releases(1, values)


def alias_bomb(levels: int = 12) -> str:
    """A few hundred bytes that expand to ten to the power of `levels` values."""
    lines = [f"a{level}: &a{level} [{', '.join([f'*a{level - 1}'] * 10)}]" for level in range(1, levels + 1)]
    return "\n".join(["a0: &a0 x", *lines])


SPECS: dict[str, Callable[[], dict]] = {
    f"{MAX_POOLS + 1} pools": lambda: pools(MAX_POOLS + 1),
    "20,000 pools": lambda: pools(20_000),
    f"{MAX_ADDONS + 1} Helm releases": lambda: releases(MAX_ADDONS + 1),
    f"A spec of over {specs.MAX_BYTES // 1024} KiB": lambda: text(specs.MAX_BYTES),
    "A spec of 1 MiB": lambda: text(2**20),
    f"Values {specs.MAX_DEPTH} levels deep": lambda: nested(specs.MAX_DEPTH),
}

FILES: dict[str, Callable[[], str]] = {
    f"YAML {documents.MAX_NESTING + 1} levels deep": lambda: _brackets(documents.MAX_NESTING + 1),
    "YAML 100,000 levels deep": lambda: _brackets(100_000),
    "Aliases that expand to 10^12 values": alias_bomb,
    f"Over {documents.MAX_VALUES:,} plain values": lambda: f"[{'0,' * documents.MAX_VALUES}0]",
    f"A file of over {documents.MAX_FILE_BYTES // 2**20} MiB": lambda: "#" * (documents.MAX_FILE_BYTES + 1),
}


def _brackets(levels: int) -> str:
    return "[" * levels + "]" * levels
