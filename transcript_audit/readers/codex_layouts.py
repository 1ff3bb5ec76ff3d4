"""How a Codex script laid out its commands' output: under headings, or as the fields of one object."""

import re
from contextlib import suppress

from transcript_audit.readers.answers import Answer
from transcript_audit.readers.codex_results import command_answer, unescape
from transcript_audit.readers.source import decode_any

_LITERAL = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
_TERM = re.compile(rf"{_LITERAL}|[\w.\[\]]++|\([^()]{{0,40}}\)")
_JOINED_HEADING = re.compile(rf"\btext\(\s*((?:(?:{_TERM.pattern})\s*\+\s*){{1,9}}?)[\w.\[\]]+\.output\b")
_TEMPLATE_HEADING = re.compile(r"\btext\(\s*`([^`]{1,200}?)\$\{[\w.\[\]]+\.output\}")
_NUMBER = re.compile(r"-?\d{1,10}")
_NUMBER_OR_HOLE = re.compile(rf"\$\{{[^}}]*\}}|{_NUMBER.pattern}")
_BINDING = re.compile(r"\b(?:const|let|var)\s*(?:\[([\w\s,]*)\]|(\w+))\s*=\s*await\s+(?:tools\.|(Promise\.all\(\s*\[))")
_FIELD = re.compile(r"""\b(\w+)["']?\s*:\s*(\w+(?:\[\d+\])?)\.(output|exit_code)(?:\.trim(?:End)?\(\))?\s*[,}]""")


def laid_out(source: str, parts: list[str], steps: int) -> list[Answer]:
    """One answer for each step, if the script's own words account for everything around the outputs."""
    if len(parts) == 1 and parts[0].startswith("{") and (answers := _from_fields(source, parts[0], steps)):
        return answers
    return _under_headings(source, parts) if len(parts) == steps else []


def _under_headings(source: str, parts: list[str]) -> list[Answer]:
    joined = ("".join(map(_as_template, _TERM.findall(terms))) for terms in _JOINED_HEADING.findall(source))
    templates = [*joined, *map(unescape, _TEMPLATE_HEADING.findall(source))]
    # A job's id in a heading is news, so that heading stays.
    headings = {_NUMBER_OR_HOLE.sub("0", each): each for each in templates if "session_id" not in each}
    answers = []
    for part in parts:
        end = part.find("\n", 1) + 1
        template = headings.get(_NUMBER.sub("0", part[:end]))
        if not end or not template:
            return []
        numbers = zip(_NUMBER_OR_HOLE.findall(template), _NUMBER.findall(part[:end]), strict=False)
        exit_code = next((int(number) for hole, number in numbers if hole.endswith(".exit_code}")), None)
        answers.append(command_answer(part[end:], exit_code))
    return answers


def _as_template(term: str) -> str:
    return unescape(term[1:-1]) if term[0] in "\"'" else f"${{{term}}}"


def _from_fields(source: str, printed: str, steps: int) -> list[Answer]:
    names = _result_names(source, steps)
    fields = {key: (name, field) for key, name, field in _FIELD.findall(source)}
    with suppress(ValueError, KeyError):  # a cut broke the JSON, or it holds something else too
        shown = decode_any(printed)
        values = {fields[key]: value for key, value in shown.items()}
        answers = []
        for name in names:
            output, exit_code = values.pop((name, "output")), values.pop((name, "exit_code"), None)
            answers.append(command_answer(str(output), exit_code if type(exit_code) is int else None))
        if len(answers) == steps and not values:
            return answers
    return []


def _result_names(source: str, steps: int) -> list[str]:
    """What the script calls each step's result."""
    names: list[str] = []
    for several, name, is_array in _BINDING.findall(source):
        if several:
            names += several.replace(",", " ").split()
        else:
            names += [f"{name}[{number}]" for number in range(steps - len(names))] if is_array else [name]
    return names
