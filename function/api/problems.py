"""What is wrong with a claim, and the words to say it with."""

import difflib
import functools
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from function.api.base import canonical_json


class Reason(StrEnum):
    """Why a claim is not accepted. When several apply, the condition carries the first."""

    INTERNAL = "InternalError"
    INVALID = "InvalidSpec"
    NOT_ALLOWED = "NotAllowed"
    UNSAFE = "UnsafeChange"


class Problem(NamedTuple):
    """One fault: the field, then the fact and the way out."""

    field: str
    message: str
    reason: Reason = Reason.INVALID

    def __str__(self) -> str:
        return f"{self.field}: {self.message}"


class Refused(Exception):
    """The claim cannot be applied."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__()
        self.problems = sorted(set(problems))


def show(value: object) -> str:
    """Quote a value for a message, cut to a length that suits one."""
    text = canonical_json(value)
    return text if len(text) <= 80 else f"{text[:77]}..."


def suggest(word: object, choices: Iterable[str], otherwise: str = "Use one of") -> str:
    """Name the choice that was probably meant, or else list them all."""
    return _suggest(str(word).lower()[:64], frozenset(choices), otherwise)


@functools.lru_cache(maxsize=256)  # A held claim brings the same typo on every reconcile.
def _suggest(word: str, choices: frozenset[str], otherwise: str) -> str:
    by_text = {choice.lower(): choice for choice in sorted(choices)}
    if close := difflib.get_close_matches(word, by_text, n=1, cutoff=0.7):
        return f"Did you mean {show(by_text[close[0]])}?"
    return f"{otherwise}: {', '.join(by_text.values())}"
