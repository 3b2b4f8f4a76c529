"""The record of the last accepted claim. It lives in an annotation on the cluster's resource."""

import json
from typing import Any, NamedTuple

from function.api.base import JSON
from function.core import names, specs
from function.core.inventory import Inventory
from function.core.observed import read_json
from function.core.structs import pick


class Record(NamedTuple):
    """A claim's spec, and everything that the Input contributed to it."""

    spec: JSON
    defaults: JSON
    machines: JSON
    """For each pool with a size class: the class, then what it stood for."""
    version: str
    """What the version table made of the version."""
    text: str = ""

    @property
    def effective(self) -> JSON:
        """The spec with its defaults."""
        return specs.merge(self.defaults, self.spec)

    def differences(self, spec: JSON, fields: tuple[str, ...]) -> list[tuple[str, Any, Any]]:
        """List those of some fields that another spec changes, with their old and new values."""
        before = self.effective
        pairs = ((field, *(pick(side, tuple(field.split("."))) for side in (before, spec))) for field in fields)
        return [(field, old, new) for field, old, new in pairs if old != new]

    def written(self) -> "Record":
        """Fill in the text to store."""
        content = {name: value for name, value in self._asdict().items() if value}
        return self._replace(text=json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False))


def read_record(inventory: Inventory) -> Record | None:
    """Find the record. That of a cluster that could not be created, or is not yet adopted, binds nobody."""
    for resource in inventory:
        if "recorded" in resource.memory and not resource.uncompared and not inventory.stillborn(resource):
            return parse_record(resource.annotation(names.RECORD))
    return None


def parse_record(text: str) -> Record | None:
    """Read a record's text. One that somebody has mangled counts as absent."""
    data = read_json(text)
    parts = spec, defaults, machines = data.get("spec", {}), data.get("defaults", {}), data.get("machines", {})
    if data and all(isinstance(part, dict) for part in parts):
        return Record(spec, defaults, machines, str(data.get("version", "")), text)
    return None
