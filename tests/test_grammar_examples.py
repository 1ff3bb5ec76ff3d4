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
