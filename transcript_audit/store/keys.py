"""How logs and sessions are named in the store."""

from hashlib import blake2b
from pathlib import Path


def key_of(*parts: object) -> int:
    """Hash plain values to a BIGINT."""
    return int.from_bytes(blake2b(ascii(parts).encode(), digest_size=8).digest(), signed=True)


def stored_path(path: Path) -> Path:
    """Give a log one name from any working directory. A link to a file stays, as its subagents lie beside it."""
    if str(path) == "-":
        return path
    return path.resolve() if path.is_dir() else path.absolute().parent.resolve() / path.name


def storable(text: str) -> str:
    """Replace what UTF-8 cannot hold, such as the stray bytes of a file name."""
    return text.encode(errors="replace").decode()
