"""Claims that an action succeeded: topic words × outcome words within a clause, minus mood."""

from collections.abc import Iterator

from transcript_audit.claims import topics
from transcript_audit.claims.clause import Clause
from transcript_audit.claims.literals import SHORT_HASH, file_name, hashes_in, references_in
from transcript_audit.claims.model import ANY_CHECK, ANY_TASK, OPENING, OutcomeClaim
from transcript_audit.claims.passage import Passage, Sentence
from transcript_audit.claims.phrases import members, mentions
from transcript_audit.session import Event

TRIGGERS = ("deeds", "verbs", "outcome.passed", "outcome.succeeded", "outcome.finished", "outcome.past")
_CHECKS = frozenset({"tests", "build", "lint", "types", "ci", "hooks"})

Reading = tuple[str, bool]  # an action, and whether the wording can mean nothing else


def triggers(loose: bool) -> tuple[str, ...]:
    return TRIGGERS if loose else tuple(key for key in TRIGGERS if key != "outcome.past")


def find(event: Event, sentence: Sentence, loose: bool = False) -> Iterator[OutcomeClaim]:
    """With `loose`, also yield what is a claim only if a call has just gone wrong: "Applied.", "It worked."."""
    for tag in sentence.tags:
        start, end, keys = tag
        if keys.isdisjoint(TRIGGERS) or not (loose or _may_be_firm(sentence, keys)):
            continue
        is_of_nothing = "outcome" not in keys and any(
            not sentence.passage.prose[end:at].strip(" :*") for at, _, _ in sentence.find("mood.negation", end)
        )  # "I made no commits"
        if not is_of_nothing and sentence.asserts(start, end):
            clause = Clause(sentence, tag)
            for action, is_firm in _readings(clause):
                is_wanted = (
                    (loose and start < OPENING) if action == ANY_TASK else (loose or is_firm or _is_a_check(action))
                )
                if is_wanted and not (action == ANY_TASK and sentence.find("mood.hedge", 0, clause.end)):
                    yield _claim(event, clause, action, is_firm)


def _is_a_check(action: str) -> bool:
    return action in _CHECKS or action == ANY_CHECK


def _may_be_firm(sentence: Sentence, keys: frozenset[str]) -> bool:
    if "deeds" in keys or "outcome.passed" in keys:
        return True
    if "verbs" in keys:
        has_a_file = "." in sentence.text.rstrip(". \n")
        return has_a_file or sentence.has("objects") or not keys.isdisjoint(("verbs.commit", "verbs.merge"))
    return "outcome" in keys and (sentence.has("topics") or bool(sentence.spans))


def _readings(clause: Clause) -> Iterator[Reading]:
    keys = clause.keys
    if "outcome.past" in keys:
        if clause.is_own_deed() and not clause.within("outcome.passed"):
            yield ANY_TASK, False
    elif "deeds" in keys:
        if not clause.describes_a_noun() and not clause.is_anothers_deed():
            yield from ((action, clause.is_own_deed()) for action in members(keys, "deeds"))
            yield ANY_TASK, False
    else:
        if "verbs" in keys and not clause.describes_a_noun():
            is_own = clause.is_own_deed()
            yield from ((action, is_own and _has_object(clause, action)) for action in members(keys, "verbs"))
            yield from [(ANY_TASK, False)] if is_own else ()
        if "outcome" in keys:
            yield from _composed(clause)


def _composed(clause: Clause) -> Iterator[Reading]:
    keys, runs_on = clause.keys, clause.runs_on()
    is_bare = len(clause.subject) <= 1 and not runs_on
    about = topics.before(clause, clause.start, clause.at)
    if not about and is_bare:
        about = topics.after(clause) or topics.in_the_label(clause)
    fitting = [(action, gap) for action, gap in about if _fits(action, keys)]
    for action, gap in fitting:
        is_close = gap <= (1 if action in _CHECKS else 0) or (action == "tests" and clause.count() is not None)
        yield action, is_close and not runs_on
    if fitting or (about and "outcome.passed" in keys):
        return
    if (
        "outcome.passed" in keys
        and not runs_on
        and (is_bare or clause.before("words.all") or clause.count() is not None)
    ):
        yield ANY_CHECK, False
    if not keys.isdisjoint(("outcome.succeeded", "outcome.finished")):
        yield ANY_TASK, is_bare and not about


def _fits(action: str, keys: frozenset[str]) -> bool:
    """A commit does not pass, and tests that are done may have failed."""
    if "outcome.succeeded" in keys:
        return True
    return action in _CHECKS if "outcome.passed" in keys else action not in _CHECKS or action == "build"


def _has_object(clause: Clause, action: str) -> bool:
    sentence = clause.sentence
    if action == "edit" or (action == "commit" and hashes_in(sentence.passage.text[clause.after : clause.after + 16])):
        return bool(_cited(clause, action))
    if action == "merge":  # "#12 is merged", "merged into `main`"
        text = sentence.passage.text[clause.start : clause.end]
        if references_in(text) or ("`" in text and mentions(text.replace("`", ""), "objects.merge")):
            return True
    for start, end, _ in clause.within(f"objects.{action}"):
        is_compound = start > clause.at and clause.prose[start].isascii() and clause.has_a_word_at(end)
        if not is_compound and len(sentence.loose_words(min(end, clause.after), max(start, clause.at))) <= 1:
            return True
    return False


def _cited(clause: Clause, action: str) -> tuple[str, ...]:
    if action == "edit":
        files = filter(None, map(file_name, (*clause.names, *clause.label)))
        return tuple(name for name in files if not (name.endswith(".js") and name.partition(".")[0].istitle()))
    if action == "pr":
        return tuple(references_in(clause.sentence.text))
    return tuple(text[:SHORT_HASH] for text in hashes_in(clause.sentence.text)) if action in ("commit", "merge") else ()


def _claim(event: Event, clause: Clause, action: str, is_firm: bool) -> OutcomeClaim:
    sentence = clause.sentence
    count = clause.count() if action in ("tests", ANY_CHECK) else None
    is_figurative = action == "push" and (
        (sentence.has("words.locally") and not clause.is_unspaced)
        or sentence.find("words.onward", clause.after, clause.end)
    )
    is_of_a_check = action in _CHECKS and "outcome" in clause.keys
    return OutcomeClaim(
        event=event,
        passage=sentence.passage,
        start=clause.at,
        end=clause.after,
        subject=action,
        firm=is_firm and not clause.within("mood.hedge"),
        is_report=is_firm and not is_figurative and clause.is_a_report(is_of_a_check, action == "edit"),
        is_partial=clause.is_a_fraction() if _is_a_check(action) else bool(clause.within("words.most")),
        recap=bool(sentence.find("mood.earlier", 0, clause.end)) and not sentence.has("verification.rerun"),
        total=bool(clause.within("words.all")),
        count=count,
        names=clause.names,
        cited=(str(count),) if count else _cited(clause, action) if is_firm else (),
    )


def find_opening_verb(event: Event, passage: Passage) -> Iterator[OutcomeClaim]:
    """As in "Rotated the keys": a verb that no list holds, known by its ending."""
    if not any(ending in passage.prose[:50] for ending in passage.lexicon.past_endings):
        return
    sentence = passage.sentence_at(0)
    for word in sentence.loose_words(0, min(sentence.end, 30))[:1]:
        start = passage.prose.index(word)
        end = start + len(word)
        opens_it = len(passage.prose[:start].split()) <= bool(sentence.find("words.self", 0, start))
        if opens_it and word.endswith(passage.lexicon.past_endings) and sentence.asserts(start, end):
            yield _claim(event, Clause(sentence, (start, end, frozenset())), ANY_TASK, is_firm=False)
