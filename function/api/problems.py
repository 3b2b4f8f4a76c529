"""What is wrong with a claim, and the words to say it with."""

import difflib
import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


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
    text = json.dumps(value, ensure_ascii=False, sort_keys=True)
    return text if len(text) <= 80 else f"{text[:77]}..."


def suggest(word: object, choices: Iterable[object], otherwise: str = "Use one of") -> str:
    """Name the choice that was probably meant, or else list them all."""
    by_text = {str(choice).lower(): choice for choice in choices}
    if close := difflib.get_close_matches(str(word).lower()[:64], by_text, n=1, cutoff=0.7):
        return f"Did you mean {show(by_text[close[0]])}?"
    return f"{otherwise}: {', '.join(sorted(map(str, by_text.values())))}"
