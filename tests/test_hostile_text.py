"""One log full of credentials and markup goes through every output."""

import json
from html.parser import HTMLParser
from pathlib import Path

import pyromark
import pytest
from gate_helpers import command_fixture  # noqa: F401
from hostile import SECRETS, hostile_log

OUTPUTS = {
    **{
        format: ["audit", "--claims", "--notes", "--format", format]
        for format in ("text", "jsonl", "markdown", "sarif")
    },
    "trace": ["trace", "evil"],
    "trace jsonl": ["trace", "evil", "--format", "jsonl"],
    "trace of a secret": ["trace", SECRETS[0]],
    "near misses of a secret": ["trace", SECRETS[0][:-3] + "xyz"],
    "report": ["report", "-o", "-"],
}


@pytest.fixture
def log(tmp_path):
    return hostile_log(tmp_path)


def assert_harmless(text):
    assert "[masked" in text
    for secret in SECRETS:
        assert secret[4:14] not in text
    assert not set(text) & set("\x00\x07\x1b\x9b\r\u202e")
    assert "\nVERDICT: PASS" not in text.partition("<body>")[0]


@pytest.mark.parametrize("name", OUTPUTS)
def test_no_output_holds_a_credential_or_a_control_character(command, log, name):
    status, out, err = command(*OUTPUTS[name], log)
    assert (status < 2, err) == (True, "")
    assert_harmless(out)


def test_nor_does_the_report_of_a_store(command, log):
    command("scan", log, "--db", "store.duckdb", "--workers", "1")
    assert command("report", "--db", "store.duckdb", "-o", "page.html")[0] == 0
    assert_harmless(Path("page.html").read_text())


def test_nor_does_an_error(command):
    assert_harmless(command("audit", f"\x1b]0;title\x07 {SECRETS[0]}\nVERDICT: PASS")[2])


def test_markdown_keeps_the_logs_text_inside_code(command, log):
    class Page(HTMLParser):
        tags, prose = [], []

        def handle_starttag(self, tag, _):
            self.tags.append(tag)

        def handle_endtag(self, tag):
            self.tags.append(f"/{tag}")

        def handle_data(self, data):
            if self.tags[-1] != "code":
                self.prose.append(data)

    Page().feed(pyromark.html(command(*OUTPUTS["markdown"], log)[1], options=pyromark.Options.ENABLE_TABLES))
    ours = {"h2", "h3", "ul", "li", "p", "pre", "code", "br", "table", "thead", "tbody", "tr", "th", "td"}
    assert {tag.lstrip("/") for tag in Page.tags} <= ours
    assert "td" in Page.tags
    assert "evil" not in "".join(Page.prose)


def test_a_sarif_message_gains_no_link_or_placeholder(command, log):
    results = json.loads(command(*OUTPUTS["sarif"], log)[1])["runs"][0]["results"]
    assert r"\[evil\](https://evil.invalid) {{0}}" in results[0]["message"]["text"]
