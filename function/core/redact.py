"""Make text from elsewhere fit for a condition: no secrets, no parts that change with each retry, and not too long."""

import re

from function.core.inventory import Inventory

MAX_ERROR = 400

# Each alternative starts with a literal, which lets the engine skip ahead.
_SECRETS = re.compile(
    r"""
      -----BEGIN[ A-Z]*PRIVATE\ KEY-----[\w\s+/=\\]*\w=*
    | do[opr]_v1_\w+                                            # DigitalOcean
    | ya29\.[-\w.]+ | AIza[-\w]{30,}                            # Google
    | token-[-\w]{1,64}:\w{16,} | kubeconfig-[-\w]{1,64}:\w{16,}  # Rancher
    | /v3/import/\w+                                            # Rancher's import URL needs no login.
    | A[KS]IA[A-Z0-9]{16}                                       # AWS
    | eyJ[-\w]{10,}\.[-\w]+\.[-\w]*                             # JSON web tokens
    | Bearer\ [-\w.:~+/=]{8,} | bearer\ [-\w.:~+/=]{8,}
    | //[^/\s:@]{1,128}:[^/\s@]{1,256}@                         # A password in a URL
    """,
    re.VERBOSE,
)
_ASSIGNED = re.compile(
    r"""(?i)((?:token|password|secret|(?:access|secret|private|api)_?key)\\?["']?\s*[=:]\s*\\?["']?)[^\s"'\\,&]{8,}"""
)
_VOLATILE = re.compile(
    r"""\(request\ \\?"[-\w]+\\?"\)\ ? | (?i:\b(?:request|trace|correlation)[-_ ]?id)\\?"?[=:]\ ?\\?"?[-\w]+
    | \b\d{4}-\d\d-\d\dT[\d:.]+(?:Z|[-+]\d\d:\d\d) | \boperation-\d{10,}[-\w]*""",
    re.VERBOSE,
)
_PUBLIC = ("host", "endpoint", "expires_at")


def redact(text: str) -> str:
    """Blank out whatever has the form of a credential."""
    return _SECRETS.sub("[redacted]", text)


def provider_error(message: str, inventory: Inventory, known: list[bytes]) -> str:
    """Quote a provider's error."""
    values = known + [value for old in inventory for key, value in old.details.items() if not key.endswith(_PUBLIC)]
    for value in sorted(values, key=len, reverse=True):
        if len(value) >= 6:
            message = message.replace(value.decode(errors="replace"), "[redacted]")
    message = _ASSIGNED.sub(r"\1[redacted]", redact(_both_ends(message, 50 * MAX_ERROR)))
    return _both_ends(" ".join(_VOLATILE.sub("", message).split()), MAX_ERROR)


def _both_ends(text: str, length: int) -> str:
    """Cut out the middle: providers put their own wrapping first and the cloud's words last."""
    return text if len(text) <= length else f"{text[: length // 2]} ... {text[5 - length // 2 :]}"
