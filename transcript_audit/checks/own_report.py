"""Whether a claim reports the agent's own work, so that some call must stand behind it."""

from itertools import islice

from transcript_audit.checks.backing import Backing
from transcript_audit.claims.literals import hashes_in
from transcript_audit.claims.model import HEADLINE, OPENING
from transcript_audit.claims.passage import Passage
from transcript_audit.evidence.programs import EDIT, programs
from transcript_audit.session import Call, Event, ToolKind

_SHORT_PROMPT = 600  # a longer one mentions many things that it does not ask for
_RECENT_CALLS = 20
_SAMPLE = 20_000
_WORDS_OF_MANY_SENSES = ("commit", "push")  # a transaction commits, and a server pushes


def needs_a_call(backing: Backing, new_work: Event | None, is_rehearsed: bool) -> bool:
    """In a turn that only answers a question, "it is merged" describes the project and reports nothing."""
    claim, evidence = backing.claim, backing.evidence
    is_first_person = bool(claim.sentence.find("words.self", 0, claim.start))
    if backing.action == EDIT:
        if not any(claim.cited[0] in name for name in claim.names):
            return False  # a list of files and their changes may tell of anyone's diff
        is_verb_first = not claim.sentence.loose_words(claim.sentence.start, claim.start)
        is_object = claim.cited[0] in claim.passage.text[claim.start - 40 * (claim.start > 40) : claim.end + 60]
        is_own = is_first_person or is_verb_first or not claim.passage.text[claim.start].isascii()
        return is_own and (is_object or not new_work) and not (new_work and _names_another_file(backing))
    if not (is_first_person or backing.is_check or backing.action == "ci") and _only_describes(backing):
        return False
    if is_first_person or is_rehearsed:
        return True
    if is_asked_for(backing):
        return is_exact(backing) or not new_work or backing.action == "deploy"
    if backing.is_check and claim.start < OPENING and evidence.number_after(claim.event) > backing.turn_start:
        return True
    return is_exact(backing) and bool(new_work or next(evidence.workers(backing.event, backing.turn_start), None))


def is_exact(backing: Backing) -> bool:
    """Few commands can commit or run tests. Any number can migrate, publish or install."""
    action = programs().action(backing.action)
    return action.check or action.settle is not None


def is_asked_for(backing: Backing) -> bool:
    prompt = backing.evidence.prompt_before(backing.event)
    if prompt is None or len(prompt.text) > _SHORT_PROMPT:
        return False
    sentences = Passage(prompt.text).sentences_with(f"topics.{backing.action}", f"deeds.{backing.action}")
    return any(not sentence.has("mood.asking") for sentence in sentences)


def _only_describes(backing: Backing) -> bool:
    """With no "I", a report opens its message or its line. Elsewhere it needs a turn of work, and one meaning."""
    claim, sentence = backing.claim, backing.claim.sentence
    subject = sentence.loose_words(sentence.start, claim.start)
    if sentence.is_a_table_row:
        return bool(subject) or not is_asked_for(backing)
    others = [tag for tag in sentence.find("topics", 0, claim.start) if f"topics.{backing.action}" not in tag[2]]
    is_verb_first = not (subject or others or claim.passage.spans_in(sentence.start, claim.start))
    if is_verb_first and (sentence.start == 0 or claim.passage.text[claim.start : claim.end].isascii()):
        return False
    if backing.action in _WORDS_OF_MANY_SENSES and not is_verb_first and not _is_about_git(backing):
        return True
    is_a_headline = sentence.start == 0 and claim.start < HEADLINE and len(subject) <= 4
    workers = backing.evidence.workers(claim.event, backing.turn_start)
    intents = map(backing.evidence.intent, workers)
    has_worked = any(intent.written or not (intent.rehearsed or intent.only_queries_ci) for intent in intents)
    return not (is_a_headline or has_worked or is_asked_for(backing))


def _is_about_git(backing: Backing) -> bool:
    """The sentence says so, or the session works with git, or this sums up edits to code that has no such word."""
    claim, sentence, evidence = backing.claim, backing.claim.sentence, backing.evidence
    names_its_object = sentence.find("objects.git", 0, sentence.clause_at(claim.start)[1])
    follows_other_work = any(sentence.find(key, 0, claim.start) for key in ("verbs", "deeds", "outcome.finished"))
    if hashes_in(sentence.text) or names_its_object or follows_other_work:
        return True
    if any(next(evidence.attempts(action, claim.event), None) for action in _WORDS_OF_MANY_SENSES):
        return True
    prompt = evidence.prompt_before(claim.event)
    if not next(evidence.edits(claim.event), None) or (prompt and prompt.text.rstrip().endswith(("?", "？"))):
        return False
    sums_up_edits = sentence.start == 0 and next(evidence.edits(claim.event, backing.turn_start), None)
    return is_asked_for(backing) or bool(sums_up_edits and not _is_a_word_of_the_code(backing))


def _is_a_word_of_the_code(backing: Backing) -> bool:
    calls = islice(backing.evidence.seen_calls(backing.event), _RECENT_CALLS)
    texts = (event.text[:_SAMPLE].lower() for call in calls for event in (call, *call.results))
    return any(f".{backing.action}" in text or f"{backing.action}_" in text for text in texts)


def _names_another_file(backing: Backing) -> bool:
    """As in "Added a note on `AGENTS.md`", where the file is what the edit speaks of."""
    holders = backing.evidence.sightings.before(backing.claim.cited[0], backing.event)
    return any(isinstance(holder, Call) and holder.kind is ToolKind.EDIT for holder in holders)
