"""What the HTML reports share: one file, with no way for a log's text to become markup or reach the network."""

import hashlib
from base64 import b64encode
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from transcript_audit import __version__
from transcript_audit.catalogue import load_catalogue
from transcript_audit.reports import wording
from transcript_audit.reports.safe_text import for_terminal


def render_part(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def render_page(template: str, **values: Any) -> str:
    style, script = (
        files(__package__).joinpath("templates", name).read_text("utf-8") for name in ("page.css", "page.js")
    )
    policy = f"default-src 'none'; style-src {_digest(style)}; script-src {_digest(script)}; base-uri 'none'"
    return render_part(template, style=style, script=script, policy=policy, **values)


def _digest(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _inert(value: object) -> object:
    """Direction overrides could reorder a quote on the page. Markup, a subclass, is our own."""
    return for_terminal(value) if type(value) is str else value


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        finalize=_inert,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(wording=wording, catalogue=load_catalogue(), version=__version__)
    return environment
