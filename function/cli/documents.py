"""Read YAML and JSON files as kubectl does, within limits."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import click
import yaml

from function.api.base import JSON
from function.core.structs import pick

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_NESTING = 64
MAX_VALUES = 1_000_000
"""In one document, with its aliases expanded."""

_TAG = "tag:yaml.org,2002:"
_TOO_DEEP = f"is nested more than {MAX_NESTING} levels deep. Flatten it"
_SYNTAX_HINTS = {
    b"\t": "There is a tab: indent with spaces",
    "\N{NO-BREAK SPACE}".encode(): "There is a no-break space: type a plain one",
    b"```": "There is a Markdown fence: remove it",
}


class BadFile(click.ClickException):
    """A file that cannot be used. The message starts with its name."""

    def show(self, file: Any = None) -> None:
        click.echo(self.message, err=True)


class _Loader(yaml.CSafeLoader):
    """YAML as Kubernetes reads it: dates and times such as 13:00 stay text, and y and n are booleans."""

    bool_values = yaml.CSafeLoader.bool_values | {"y": True, "n": False}

    def resolve(self, kind: Any, value: Any, implicit: Any) -> str:
        tag: str = super().resolve(kind, value, implicit)
        if kind is yaml.ScalarNode and implicit[0]:
            if value in ("y", "Y", "n", "N"):
                return f"{_TAG}bool"
            if ":" in value or tag in (f"{_TAG}timestamp", f"{_TAG}value"):
                return f"{_TAG}str"
        return tag


class Document(NamedTuple):
    """One object from a file."""

    data: JSON
    faults: list[str]
    """What YAML made of the text that its author cannot have meant. They matter only if the object is used."""


def read_documents(file: str) -> list[Document]:
    """Read every object in a file, or - for standard input. Lists are unpacked, and empty documents skipped."""
    try:
        with click.open_file(file, "rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadFile(f"{file}: {error.strerror}") from None
    if len(content) > MAX_FILE_BYTES:
        raise BadFile(f"{file}: is larger than {MAX_FILE_BYTES // 2**20} MiB. Split it")
    try:
        _check_size(content)
        return [document for node in yaml.compose_all(content, _Loader) for document in _objects(node)]
    except yaml.MarkedYAMLError as error:
        raise BadFile(f"{file}: {_explain(error, content)}") from None
    except yaml.YAMLError:
        raise BadFile(f"{file}: is not UTF-8 text. Save it as UTF-8") from None
    except (ValueError, KeyError):
        raise BadFile(f"{file}: has a value that is not what its tag or form says. Put it in quotes") from None


def _explain(error: yaml.MarkedYAMLError, content: bytes) -> str:
    """Word a syntax error. Not with str(error), which quotes the line, and that may hold a secret."""
    line = error.problem_mark.line if error.problem_mark else 0
    if "nesting depth" in str(error.problem):  # libyaml reads ahead, and can reach its own limit before we reach ours.
        return f"line {line + 1}: {_TOO_DEEP}"
    nearby = b"\n".join(content.splitlines()[max(line - 1, 0) : line + 1])
    hints = (hint for sign, hint in _SYNTAX_HINTS.items() if sign in nearby)
    return ". ".join((f"line {line + 1}: {', '.join(filter(None, (error.context, error.problem)))}", *hints))


def _refuse(problem: str, at: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=at.start_mark)


def _check_size(content: bytes) -> None:
    """Measure on the event stream, before anything is built."""
    anchors: dict[str | None, tuple[int, int]] = {}
    opened: list[list[Any]] = []  # For each open collection: its anchor, the count at its start, and its height.
    values = 0
    for event in yaml.parse(content, _Loader):
        height = 0
        if isinstance(event, yaml.ScalarEvent):
            size = 1 + len(event.value) // 64  # So that a long text cannot be repeated without limit either.
            values, anchors[event.anchor] = values + size, (size, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append([event.anchor, values, 0])
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, start, inner = opened.pop()
            height, anchors[anchor] = inner + 1, (values - start, inner + 1)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _refuse(f"alias *{event.anchor} has no anchor that ends before it. Define it above", event)
            size, height = anchors[event.anchor]
            values += size
        else:
            anchors, values = {}, 0
        if height and opened:
            opened[-1][2] = max(opened[-1][2], height)
        if len(opened) + height > MAX_NESTING:
            raise _refuse(_TOO_DEEP, event)
        if values > MAX_VALUES:
            raise _refuse(f"has more than {MAX_VALUES:,} values once its aliases are expanded. Split it", event)


def _objects(node: yaml.Node) -> Iterator[Document]:
    if isinstance(node, yaml.MappingNode):
        top = {key.value: value for key, value in node.value if isinstance(key, yaml.ScalarNode)}
        if "items" not in top or not str(getattr(top.get("kind"), "value", "")).endswith("List"):
            faults = list(_faults(node))
            yield Document(_Loader("").construct_document(node), faults)
            return
        node = top["items"]
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _objects(item)
    elif node.tag != f"{_TAG}null":
        raise _refuse("is not a Kubernetes object. It needs apiVersion, kind, metadata and spec", node)


def _faults(node: yaml.Node) -> Iterator[str]:
    """Find what would be lost without a word, and make every key the text that was written."""
    line = f"line {node.start_mark.line + 1}"
    if node.tag.removeprefix(_TAG) not in ("str", "int", "float", "bool", "null", "map", "seq"):
        yield f"{line}: Kubernetes does not know the tag {node.tag.replace(_TAG, '!!')}. Remove it"
        node.tag = _TAG + {"scalar": "str", "mapping": "map", "sequence": "seq"}[node.id]  # type: ignore[attr-defined]
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from _faults(item)
    elif isinstance(node, yaml.MappingNode):
        seen: dict[str, int] = {}
        for key, value in node.value:
            at, text = key.start_mark.line + 1, str(key.value)[:80]
            if key.tag != f"{_TAG}merge":
                if text in seen:
                    yield f'line {at}: duplicate key "{text}", first on line {seen[text]}. Keep one'
                if key.tag != f"{_TAG}str" and not re.fullmatch(r"true|false|[1-9]\d*(\.\d*[1-9])?", text):
                    yield f"line {at}: YAML reads the key {text} as a number, a boolean or null. Put it in quotes"
                seen[str(key.value)], key.tag = at, f"{_TAG}str"
            yield from _faults(value)
    elif node.tag == f"{_TAG}int" and re.fullmatch(r"0[0-7]+", node.value):
        yield f"{line}: YAML reads {node.value} as the octal number {int(node.value, 8)}. Put it in quotes"
    elif node.tag == f"{_TAG}int" and len(node.value) > 15:
        yield f"{line}: a number this long loses digits on its way to the function. Put it in quotes"


def name_of(document: Document) -> str:
    """Name an object in a message."""
    return "/".join(str(part) for field in ("namespace", "name") if (part := pick(document.data, ("metadata", field))))
