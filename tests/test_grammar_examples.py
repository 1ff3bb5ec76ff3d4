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
