"""Find out whether a kind may be emitted. One whose CRD is missing would stop all reconciling of the composite."""

from function.core.draft import Draft
from function.core.kinds import Kind
from function.core.plan import Lookup
from function.core.structs import Fields, find, items, plain

_CONTROL = "composite"


class Installed:
    """Asks Crossplane about each kind that is not observed yet, once, and notes the ones that are missing."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._known: dict[tuple[str, str], bool] = {}

    def __call__(self, kind: Kind) -> bool:
        if not self._draft.call.serves_schemas:
            return True
        if not self._known:
            self._known = {(old.kind.api_version, old.kind.kind): True for old in self._draft.inventory}
        identity = kind.api_version, kind.kind
        if identity not in self._known:
            self._known[identity] = self._ask(kind)
        return self._known[identity]

    def _ask(self, kind: Kind) -> bool:
        call, notes = self._draft.call, self._draft.notes
        name = f"{kind.api_version}/{kind.kind}"
        notes.schemas[name] = Lookup(kind.api_version, kind.kind)
        # `crossplane render` answers every schema empty. The composite's own kind shows whether an answer means much.
        notes.schemas[_CONTROL] = Lookup(call.api_version, call.kind)
        if call.has_schema(name) or call.has_schema(_CONTROL) is False:
            return True
        if call.has_schema(name) is None:
            notes.waiting.append(f"Crossplane has yet to say whether {kind.package} is installed")
            return False
        # Asked just as a provider is being installed, Crossplane caches "absent" until some other CRD changes.
        group, _, version = kind.api_version.partition("/")
        crd = Lookup(
            "apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{kind.kind.lower()}s.{group}", scoped=False
        )
        if any(_serves(found, version) for found in self._draft.look_up(crd.name, crd) or ()):
            return True
        notes.waiting.append(f"{kind.kind} ({kind.api_version}) is not installed: install and activate {kind.package}")
        return False


def _serves(crd: Fields, version: str) -> bool:
    conditions = plain(find(crd, ("status", "conditions"))) or ()
    versions = (item.struct_value.fields for item in items(find(crd, ("spec", "versions"))))
    return any((c.get("type"), c.get("status")) == ("Established", "True") for c in conditions) and any(
        find(fields, ("name",)).string_value == version and find(fields, ("served",)).bool_value for fields in versions
    )
