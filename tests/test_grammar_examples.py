import pytest

from transcript_audit.outputs import Library
from transcript_audit.outputs.examples import failures

LIBRARY = Library()
every_grammar = pytest.mark.parametrize("grammar", LIBRARY.grammars.values(), ids=list(LIBRARY.grammars))


@every_grammar
def test_examples_behave_as_they_say(grammar):
    problems = list(failures(LIBRARY, grammar))
    assert not problems, "\n".join(problems)
    assert {example.impossible for example in grammar.examples} == {True, False}


@every_grammar
def test_no_cue_is_in_nearly_every_line(grammar):
    """Each line that holds a cue is tried against a pattern."""
    prose = "The quick brown fox, as it jumps over a lazy dog.\n\tdef main(argv): return 0"
    cues = [cue for meaning in grammar.spec.meanings for cue in meaning.cues]
    assert [cue for cue in cues if len(cue) < 2 or cue.isspace() or cue in prose] == []


@every_grammar
def test_what_is_read_without_parsing_agrees_with_the_file(grammar):
    meanings = [meaning for meaning in grammar.spec.meanings if meaning.cues]
    assert grammar.cues == [(list(each.cues), not each.weak and not each.needs_command) for each in meanings]
    assert grammar.reads(grammar.spec.action or "none") == bool(grammar.spec.action)


def test_reading_parses_only_the_grammars_that_the_output_wakes():
    library = Library()
    assert [run.outcome for run in library.read("=== 3 passed in 0.10s ===", "tests")] == ["succeeded"]
    assert "spec" not in vars(library.grammars["go-test"])
