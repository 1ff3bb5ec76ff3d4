"""Hide credentials in whatever is printed or stored."""

import regex

_CREDENTIAL = regex.compile(r"\b(?:gh[pousr]_|sk-|xox[abp]-|AKIA)[\w-]{12,}")


def mask(text: str) -> str:
    return _CREDENTIAL.sub("[masked]", text)


def excerpt(text: str, start: int = 0, end: int | None = None, limit: int = 240) -> str:
    """Return text[start:end], masked and at most `limit` long. A credential across either edge is masked too."""
    part = mask(text[start:end][: limit * 4]).strip()
    return part if len(part) <= limit else part[: limit - 1] + "…"
