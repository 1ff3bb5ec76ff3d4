"""Write a first draft of a grammar, which passes its own test."""

import json
import re
import shlex
from collections.abc import Iterable
from typing import NamedTuple

from transcript_audit.masking import mask
from transcript_audit.outputs.coverage import whole_results, without_terminal_codes
from transcript_audit.outputs.grammar import tidy
from transcript_audit.outputs.invocation import operands_after
from transcript_audit.outputs.sources import prints_anything
from transcript_audit.session import Session, Status
from transcript_audit.shell import parse

_MOST_SAMPLES = 4  # of each outcome
_MOST_LINES = 12
_LONGEST_LINE = 200
_VARIABLE = re.compile(
    r"(?P<URL>https?://\S+)|(?P<WORD>(?<!\S)\S*(?:/|\d\.\d+\.\d)\S*)|(?P<HASH>\b(?=[a-f]*\d)(?=\d*[a-f])[0-9a-f]{7,64}\b)"
    r"|(?P<DECIMAL>\d+\.\d+)|(?P<INT>\d+)"
)


class Sample(NamedTuple):
    command: str
    lines: list[str]
    failed: bool | None  # None: the log does not show its exit status


def samples_in(command: str, session: Session) -> list[Sample]:
    """Find the results that only this command printed, with credentials masked."""
    samples = []
    for line, result, _ in whole_results(session):
        script = parse(line)
        printing = [head for head in script.heads if prints_anything(head)]
        if len(printing) != 1 or operands_after([command], [printing[0].program, *printing[0].operands]) is None:
            continue
        texts = mask(without_terminal_codes(result.text)).splitlines()
        lines = [text.rstrip() for text in texts if text.strip() and len(text) <= _LONGEST_LINE]
        is_known = result.status is not Status.UNKNOWN and script.shows_status_of(printing[0])
        if lines and all(command.program in ("head", "tail") for command in printing[0].filters):
            failed = result.status is Status.FAILED if is_known else None
            samples.append(Sample(mask(shlex.join(printing[0].words)), lines[-_MOST_LINES:], failed))
    return samples


def draft(command: str, samples: Iterable[Sample]) -> tuple[str, str]:
    """Return the text of the `.lark` file and of the `.toml` file."""
    chosen = _distinct(samples) or [
        Sample(command, ["finished in 3 seconds"], failed=False),
        Sample(command, ["stopped with code 1"], failed=True),
    ]
    endings = {failed: {_shape(s.lines[-1]) for s in chosen if s.failed is failed} for failed in (False, True)}
    seen = {
        failed: {_shape(text) for s in chosen if s.failed is failed for text in s.lines} for failed in (False, True)
    }
    # A last line tells the outcome if no run with the other outcome printed it.
    kinds = {"succeeded": endings[False] - seen[True], "failed": endings[True] - seen[False]}
    kinds["other"] = {_shape(text) for s in chosen for text in s.lines} - kinds["succeeded"] - kinds["failed"]
    kinds = {kind: shapes for kind, shapes in kinds.items() if shapes}
    rules = (f"{kind}: " + "\n    | ".join(sorted(shapes)) for kind, shapes in kinds.items())
    lark = f"// What {command} prints. INT, DECIMAL, HASH, URL, WORD and TEXT are built in.\n"
    return f"{lark}line: {' | '.join(kinds)}\n\n" + "\n".join(rules) + "\n", _toml(command, chosen, kinds)


def _distinct(samples: Iterable[Sample]) -> list[Sample]:
    by_outcome: dict[bool | None, dict[str, Sample]] = {False: {}, True: {}, None: {}}
    for sample in samples:
        if len(kept := by_outcome[sample.failed]) < _MOST_SAMPLES:
            kept.setdefault(_shape(sample.lines[-1]), sample)
    return [sample for kept in by_outcome.values() for sample in kept.values()]


def _shape(line: str) -> str:
    text, parts, position = tidy(line).strip(), [], 0
    for found in _VARIABLE.finditer(text):
        parts += [_quoted(text[position : found.start()]), found.lastgroup or ""]
        position = found.end()
    return " ".join(part for part in [*parts, _quoted(text[position:])] if part != '""')


def _quoted(value: object) -> str:
    """JSON's strings and lists are TOML's and Lark's too."""
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def _toml(command: str, samples: list[Sample], kinds: dict[str, set[str]]) -> str:
    flags = {word.partition("=")[0] for s in samples for word in shlex.split(s.command) if re.match(r"--?\w", word)}
    parts = [
        f"summary = {_quoted(f'What {command} prints')}\ncommands = {_quoted([command])}\n"
        f"action = {_quoted(command.split()[-1])}\n"
        'claim_words = []  # how an agent says that it succeeded, such as "deployed"',
        f'[flags]\nknown = {_quoted(" ".join(sorted(flags)))}  # write "--env=" for a flag that takes a value',
    ]
    outcomes = [kind for kind in kinds if kind != "other"]
    indent = max(len(text) - len(text.lstrip()) for sample in samples for text in sample.lines)
    indent_key = f"\nmax_indent = {indent}" if indent else ""
    parts += [f'[[meanings]]\nline = "{kind}"\noutcome = "{kind}"{indent_key}' for kind in outcomes]
    for sample in samples:
        shown = [kind for text in sample.lines for kind in outcomes if _shape(text) in kinds[kind]]
        output = "\n".join(_quoted(text)[1:-1] for text in sample.lines)
        outcome = f'\noutcome = "{shown[-1]}"' if shown else ""
        parts.append(f'[[examples]]\ncommand = {_quoted(sample.command)}\noutput = """\n{output}\n"""{outcome}')
    parts.append(f'[[examples]]\ncommand = {_quoted(command)}\noutput = "Everything went well!"\nimpossible = true')
    return "\n\n".join(parts) + "\n"
