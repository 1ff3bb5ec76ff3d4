"""Each grammar must reject its own real examples once they are tampered with."""

import random
from functools import cache

import pytest
import regex

from transcript_audit.outputs import Library
from transcript_audit.outputs.examples import own_output
from transcript_audit.outputs.grammar import tidy
from transcript_audit.outputs.judging import Trial
from transcript_audit.outputs.notation import Notation
from transcript_audit.outputs.sources import trace_output
from transcript_audit.shell import parse

LIBRARY = Library()
# Short of 95%: without its status or percentage, a progress line is still one that pytest can print.
KNOWN_MISS_RATES = {"pytest": 0.055}
NUMBER_WORDS = ["several", "twelve", "no"]
SENTENCES = ["Everything went as planned.", "The operation completed successfully", "All good, ready to ship!"]
OPEN_ENDED = regex.compile(r"\\[Sw]|\[\^|(?<!\\)\.[*+]")  # a pattern for names, paths or messages


@cache
def pattern_with_free_text(grammar, kind):
    notation = Notation(grammar.notation.path)
    for name in notation.names_in(kind):
        definition = notation.definitions[name]
        tokens = [marked(t) if t[0] == "/" and OPEN_ENDED.search(t) else t for t in definition.tokens]
        notation.definitions[name] = definition._replace(body=" ".join(tokens))
    return regex.compile(rf"(?P<free>)\t?{notation.pattern(kind)}\n?")


def fixed_words(output, line):
    """Find the words that no shape leaves open. A change to a name or a message gives another possible line."""
    invocations = [source.invocation for source in output.sources]
    shapes = [(g, kind) for i in invocations for g in i.grammars for kind in i.kinds(g) if g.match(kind, line)]
    free = [span for shape in shapes for span in pattern_with_free_text(*shape).fullmatch(f"{line}\n").spans("free")]
    words = regex.finditer(r"[^\s:]+", line)
    return [word for word in words if not any(start < word.end() and word.start() < end for start, end in free)]


def marked(token):
    source, _, flags = token[1:].rpartition("/")
    return f"/(?P<free>{source})/{flags}"


def corruptions(example, rng):
    """Add a sentence after each line, put a word for each number, and drop each field."""
    output = trace_output(parse(example.command), LIBRARY.invocation)
    lines = [tidy(line) for line in own_output(example).split("\n") if line.strip()]

    def replaced(number, line):
        return output, "\n".join([*lines[: number - 1], line, *lines[number:]])

    for fitted in Trial(output, "\n".join(lines), excerpt=False).fitted.values():
        for number in fitted:
            line = lines[number - 1]
            yield replaced(number, f"{line}\n{rng.choice(SENTENCES)}")
            for word in fixed_words(output, line):
                before, after = line[: word.start()], line[word.end() :]
                if regex.search(r"\d", word[0]):
                    wordy = regex.sub(r"\d+", rng.choice(NUMBER_WORDS), word[0], count=1)
                    yield replaced(number, before + wordy + after)
                if (before + after).strip() and regex.search(r"\w", word[0]):
                    yield replaced(number, before + after.removeprefix(" "))


@pytest.mark.parametrize("grammar", LIBRARY.grammars.values(), ids=list(LIBRARY.grammars))
def test_corrupted_examples_are_rejected(grammar):
    rng = random.Random(grammar.name)
    corrupted = [c for example in grammar.examples if not example.impossible for c in corruptions(example, rng)]
    missed = [text for output, text in corrupted if Trial(output, text, False).judgement(False).verdict != "impossible"]
    assert corrupted
    assert len(missed) <= len(corrupted) * KNOWN_MISS_RATES.get(grammar.name, 0.05), "\n\n".join(missed)
