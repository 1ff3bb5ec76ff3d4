"""The manual and the command line must name the same commands and options."""

import re
from pathlib import Path

import pytest
import typer

from transcript_audit.cli import app

ROOT = Path(__file__).parent.parent
PAGES = {page.name: page.read_text("utf-8") for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
OPTION = r"(?<![\w-])--?[a-z][a-z-]*"


def commands(command, words=()):
    yield words, command
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*words, name))


COMMANDS = dict(commands(typer.main.get_command(app)))
LEAVES = [words for words, command in COMMANDS.items() if not hasattr(command, "commands")]


def options(words):
    parameters = (each for each in COMMANDS[words].params if each.param_type_name == "option" and not each.hidden)
    return [[*each.opts, *each.secondary_opts] for each in parameters]


def invocations(text):
    """Yield the command's words and the rest, for each command line and each span such as `audit --claims`."""
    code = re.findall(r"```.*?```|`[^`]+`", text.replace("\\\n", " "), re.DOTALL)
    for piece in code:
        lines = re.findall(r"(?:^|[`/]|[$&|] )transcript-audit +((?!\d)[^\n`]*)", piece, re.MULTILINE)
        if (piece.strip("`").partition(" ")[0],) in COMMANDS:
            lines.append(piece.strip("`"))
        for line in lines:
            rest = re.split(r" [|&#>;]", re.sub(r"\"[^\"]*\"?|'[^']*'?", "TEXT", line))[0].split()
            words = ()
            while rest and (*words, rest[0]) in COMMANDS:
                words += (rest.pop(0),)
            yield words, rest


def pages_about(words):
    return [text for text in PAGES.values() if any(found == words for found, _ in invocations(text))]


@pytest.mark.parametrize("words", LEAVES, ids=" ".join)
def test_each_command_is_documented_with_all_its_options(words):
    pages = pages_about(words)
    assert pages
    mentioned = set(re.findall(OPTION, "\n".join(pages)))
    assert [spellings for spellings in options(words) if not mentioned & set(spellings)] == []


@pytest.mark.parametrize("page", PAGES)
def test_each_documented_command_line_exists(page):
    for words, rest in invocations(PAGES[page]):
        if words not in LEAVES and rest:
            assert not re.fullmatch(r"[a-z]+", rest[0]), f"no such command: {words} {rest}"
        known = {"--help", *(spelling for spellings in options(words) for spelling in spellings)}
        assert set(re.findall(OPTION, " ".join(rest))) <= known, f"no such option: {words} {rest}"


@pytest.mark.parametrize("page", PAGES)
def test_a_table_of_options_lists_only_those_of_its_pages_commands(page):
    known = {each for words, _ in invocations(PAGES[page]) for spellings in options(words) for each in spellings}
    for table in re.findall(r"^\| Option.*\n(?:\|.*\n)+", PAGES[page], re.MULTILINE):
        first_cells = " ".join(re.findall(r"^\|([^|]*)", table, re.MULTILINE))
        assert set(re.findall(OPTION, first_cells)) <= known
