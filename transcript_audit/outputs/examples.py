"""Run a grammar against its own examples."""

from collections.abc import Iterator

from transcript_audit.outputs.grammar import Grammar
from transcript_audit.outputs.library import Library
from transcript_audit.outputs.parsing import parser
from transcript_audit.outputs.spec import Example
from transcript_audit.outputs.validation import validate
from transcript_audit.shell import parse
from transcript_audit.toml_files import line_of


def failures(library: Library, grammar: Grammar) -> Iterator[str]:
    """Yield one message for each example that does not behave as it says."""
    validate(grammar)
    for kind in grammar.notation.kinds:
        grammar.pattern(kind)
    parser(grammar, tuple(grammar.notation.kinds))
    if not grammar.examples:
        yield f"{grammar.path}:1: there are no examples"
    for index, example in enumerate(grammar.examples):
        for problem in _problems(library, grammar, example):
            yield f"{grammar.path}:{line_of(grammar.text, f'examples[{index}]')}: {problem}"


def own_output(example: Example) -> str:
    """Return the example's output without the lines that other programs added."""
    return "\n".join(line for line in example.output.split("\n") if not line.lstrip().startswith(example.foreign))


def _problems(library: Library, grammar: Grammar, example: Example) -> Iterator[str]:
    script = parse(example.command)
    if not any(grammar in library.invocation(command).grammars for command in script.commands):
        yield f"`commands` does not cover `{example.command}`"
        return
    output = own_output(example)
    judgement = library.judge(script, output, excerpt=False)
    wanted = "impossible" if example.impossible else "possible"
    if judgement.verdict != wanted:
        line = f" The line: {output.split(chr(10))[judgement.line - 1].strip()}" if judgement.line else ""
        yield f"the example should be {wanted}, but is {judgement.verdict}. {judgement.reason}{line}"
    if example.impossible:
        return
    if (quoted := library.judge(script, output)).verdict == "impossible" != judgement.verdict:
        yield f"as a quote, the example is impossible. {quoted.reason}"
    runs = library.read(example.output, grammar.spec.action or "", script.commands)
    last = next((run for run in reversed(runs) if run.grammar == grammar.name), None)
    if (outcome := last and last.outcome) != example.outcome:
        yield f"the outcome should be {example.outcome or 'none'}, but is {outcome or 'none'}"
    for wanted_fields, found in ((example.counts, last and last.counts), (example.values, last and last.values)):
        for name, value in wanted_fields.items():
            if (actual := (found or {}).get(name)) != value:
                yield f"{name} should be {value}, but is {actual}"
