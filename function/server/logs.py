"""Logs as JSON lines that cannot leak a secret through a traceback."""

import logging
import sys
import traceback
from types import TracebackType

from pydantic_core import to_json

# What a caller may attach with `extra`. Anything else is dropped, so a stray object never reaches the log.
FIELDS = ("claim", "reason", "detail", "address", "mtls", "metrics")


class JsonFormatter(logging.Formatter):
    """One object per line, with the keys that Crossplane's own logs use: level, ts and msg."""

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {"level": record.levelname.lower(), "ts": record.created, "msg": record.getMessage()}
        attached = vars(record)
        line |= {field: attached[field] for field in FIELDS if field in attached}
        if record.exc_info and record.exc_info[1]:
            line["exception"] = _chain(record.exc_info[1])
        return to_json(line, fallback=str).decode()


def configure(*, debug: bool) -> None:
    """Send every log record, warning and uncaught exception of this process to standard error as JSON."""
    # Every held call logs a line, and these would be looked up for each although none is shown.
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    # Libraries stay at WARNING even under --debug: nothing promises that their debug lines omit payloads.
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("function").setLevel(logging.DEBUG if debug else logging.INFO)
    logging.captureWarnings(True)
    sys.excepthook = _log_uncaught


def _chain(error: BaseException) -> list[dict[str, object]]:
    """An exception and its causes as types and frames. Its text and locals are left out: both quote requests."""
    errors = [error]
    while (cause := errors[-1].__cause__ or errors[-1].__context__) and cause not in errors:
        errors.append(cause)
    return [{"type": type(link).__qualname__, "frames": _frames(link.__traceback__)} for link in errors]


def _frames(trace: TracebackType | None) -> list[str]:
    return [f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}" for frame, line in traceback.walk_tb(trace)]


def _log_uncaught(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    logging.getLogger("function").critical("Crashed", exc_info=(kind, error, trace))
