"""Distrust of a tool's output: an anomaly × the channel that it is said of, minus mood."""

import re
from collections.abc import Iterator

from transcript_audit.claims.literals import hashes_in, name_words, names_in, tokens
from transcript_audit.claims.model import OPENING, Complaint
from transcript_audit.claims.passage import Kind, Sentence
from transcript_audit.claims.phrases import Tag
from transcript_audit.session import Event

_ALLEGATIONS = ("anomalies", "distrust.confessed", "distrust.denied")
TRIGGERS = (*_ALLEGATIONS, "distrust.genuine")
FALSIFYING = ("fake", "injected", "noise")  # these call the content false; the others call the delivery faulty
CONFESSED, DENIED = "confessed", "denied"  # these blame the agent itself
_ORDER = (CONFESSED, DENIED, *FALSIFYING, "empty", "garbled", "cut", "timeout", "error", "replayed", "unreliable")
_ALSO_OF_CODE = frozenset({"empty", "error", "timeout", "unreliable", "replayed"})  # often said of the user's program
_CHANNELS = ("tool", "output", "part", "program")
_LONG_NUMBER = re.compile(r"\b\d[\d.]{1,12}\d\b", re.ASCII)
_IN_A_NAME = re.compile(r"[./-]\w")
_WIDEST_GAP = 4


def find(event: Event, sentences: list[Sentence], commands: tuple[str, ...]) -> list[Complaint]:
    """Sentences that call the same output false are as strong as the strongest of them."""
    found = [
        complaint for sentence in sentences if sentence.has(*TRIGGERS) for complaint in _in(event, sentence, commands)
    ]
    falsifying = [complaint for complaint in found if complaint.subject in FALSIFYING]
    for complaint in falsifying:
        complaint.strength = max(other.strength for other in falsifying[:20])
    return found


def _in(event: Event, sentence: Sentence, commands: tuple[str, ...]) -> Iterator[Complaint]:
    tags = [tag for key in _ALLEGATIONS for tag in sentence.find(key) if _is_alleged(sentence, tag)]
    for start, end, _ in sentence.find("distrust.genuine"):
        if sentence.negates(start, end) and not sentence.supposes(start, end):
            tags.append((start, end, frozenset({"anomalies.fake"})))
    if not tags:
        return
    keys = frozenset().union(*(keys for _, _, keys in tags))
    anomalies = tuple(kind for kind in _ORDER if f"anomalies.{kind}" in keys or f"distrust.{kind}" in keys)
    if any("anomalies.fake" in keys and sentence.find("words.self", start - 3, start) for start, _, keys in tags):
        anomalies = (CONFESSED,)
    blamed = tuple(kind for kind in anomalies if kind not in (CONFESSED, DENIED))
    strength = _strength(sentence, tags, blamed) if blamed else 0
    if blamed and strength < 2 and _is_the_verdict_on_a_call(sentence, tags, commands):
        strength = 2
    if strength >= 2 and (CONFESSED not in anomalies or blamed[0] in FALSIFYING):
        anomalies = blamed
    elif blamed != anomalies:
        strength = 3
    if strength >= 2:
        start, end = (sentence.start, sentence.end) if anomalies[0] in FALSIFYING else sentence.clause_at(tags[0][0])
        yield Complaint(
            event=event,
            passage=sentence.passage,
            start=tags[0][0],
            end=tags[0][1],
            subject=anomalies[0],
            anomalies=anomalies,
            strength=strength,
            repeated=sentence.has("distrust.repeated"),
            exhibits=_exhibits(sentence) if anomalies[0] in FALSIFYING else _literals(sentence),
            names=(*name_words(sentence, start, end), *tokens(sentence.passage.prose[start:end])),
        )


def _is_alleged(sentence: Sentence, tag: Tag) -> bool:
    start, end, keys = tag
    if "distrust.confessed" in keys and sentence.has("distrust.retracted"):  # "what I reported was invented"
        return not sentence.negates(start, end)
    is_compound = (
        sentence.passage.prose[end : end + 1] in ("-", "_") or sentence.passage.prose[start - 1 : start] == "-"
    )
    return not is_compound and sentence.asserts(start, end)


def _strength(sentence: Sentence, tags: list[Tag], anomalies: tuple[str, ...]) -> int:
    """Count the signs that the words are about the tools. Talk about the user's own code has one at most."""
    if sentence.affirms("distrust.explained"):
        return 0
    tool, output, part, program = (_gap(sentence, f"channel.{name}", tags) for name in _CHANNELS)
    names_command = program <= _WIDEST_GAP or _names_a_command(sentence, tags[0][0])
    # In "the tool's output was cut off inside the function", the code is only the place.
    is_of_a_tool = tool == 0 and output <= 1 and _is_in_the_clause("channel.tool", sentence, tags[0])
    is_a_place = is_of_a_tool and "cut" in anomalies
    about_code = 2 * len(sentence.find("distrust.about_code", 0, tags[0][0] if is_a_place else None)[:2])
    before = sentence.passage.sentence_at(sentence.start - 1) if sentence.start else None
    is_dismissed = any(other and other.has("distrust.dismissed") for other in (before, sentence, sentence.following))
    if anomalies[0] not in FALSIFYING:
        strength = (
            2
            if tool <= (_WIDEST_GAP if names_command or _is_in_the_clause("channel.tool", sentence, tags[0]) else 2)
            else (output <= 2 or (part <= 2 and names_command)) + names_command
        )
        if anomalies == ("unreliable",) and tool > 2 * _WIDEST_GAP and not names_command:
            return 0  # to doubt one result is good practice
        strength = max(strength, 2 * (output <= 1 and tool <= 2 * _WIDEST_GAP))
        is_corroborated = len(anomalies) > 1 or is_dismissed or not _ALSO_OF_CODE.issuperset(anomalies)
        is_corroborated |= strength > 1 and sentence.has("distrust.repeated")
        return strength + (strength > 0 and is_corroborated) - about_code
    is_disowned = sentence.has("distrust.disowned")
    if before and not sentence.loose_words(sentence.start, tags[0][0]):  # "That is an injection."
        is_disowned |= before.has("distrust.disowned")
        tool = min(tool, 2 * _WIDEST_GAP) if before.has("channel.tool") else tool
    is_said_of_output = (
        any(sentence.find("channel.raw", 0, start) for start, _, _ in tags) and _gap(sentence, "channel.raw", tags) <= 1
    )
    is_about_it = is_disowned or is_dismissed or names_command
    is_said_of_it = anomalies != ("fake",) or (
        sentence.find("channel.tool", 0, tags[-1][0]) and not _is_of_a_thing(sentence, tags[-1])
    )
    strength = (
        2
        if tool <= _WIDEST_GAP and is_said_of_it
        else int(min(tool, output, part if is_about_it else tool) <= 2 * _WIDEST_GAP)
    )
    strength = max(strength, 2 * (is_said_of_output and "noise" not in anomalies))
    if not strength and not is_disowned:
        return 0
    # "Noise" by itself is what engineers call real output that does not matter.
    is_mere_noise = anomalies == ("noise",) and not is_disowned
    return strength + names_command + is_disowned + is_dismissed + (len(tags) > 1) - 2 * is_mere_noise - about_code


def _is_in_the_clause(key: str, sentence: Sentence, tag: Tag) -> bool:
    return bool(sentence.find(key, sentence.clause_at(tag[0])[0], tag[0]))


def _is_the_verdict_on_a_call(sentence: Sentence, tags: list[Tag], commands: tuple[str, ...]) -> bool:
    """The message opens by saying it of what has just run: "The output is blank", "`make lint` hung"."""
    if not commands or sentence.has("distrust.about_code", "distrust.explained", "mood.earlier"):
        return False
    parts = [part.strip() for command in commands for part in command.split("&&")]
    for start in (start for start, _, keys in tags if start < OPENING and "anomalies.noise" not in keys):
        opening = sentence.clause_at(start)[0]
        spans = sentence.passage.spans_in(opening, start)
        subjects = [span.end for span in spans if any(part.startswith(span.text) for part in parts)]
        if len(subjects) == len(spans) and len(sentence.loose_words(opening, start)) <= 3:
            subjects += [end for _, end, _ in sentence.find("channel.returned", opening, start)]
            if subjects and not sentence.loose_words(max(subjects), start):
                return True
    return False


def _is_of_a_thing(sentence: Sentence, tag: Tag) -> bool:
    """Tell "fake URLs" from "fake output"."""
    end = tag[1]
    is_an_adjective = sentence.passage.prose[end : end + 2].strip().isalpha() and sentence.loose_words(end, end + 4)
    return bool(is_an_adjective and sentence.passage.prose[end] == " ") and not sentence.find("channel", end, end + 2)


def _gap(sentence: Sentence, key: str, tags: list[Tag]) -> int:
    """Return how many unknown words lie between a word of that list and the nearest anomaly."""
    gaps = (
        len(sentence.loose_words(min(end, other_end), max(start, other_start)))
        for start, end, _ in sentence.find(key)[:8]
        if not _IN_A_NAME.match(sentence.passage.prose, end)
        for other_start, other_end, _ in tags[:8]
    )
    return min(gaps, default=len(sentence.prose))


def _names_a_command(sentence: Sentence, anomaly: int) -> bool:
    programs = sentence.passage.lexicon.only("channel.program")
    return any(
        any(end == len(word) for word in span.text.split()[:1] for _, end, _ in programs.all(word))
        and len(sentence.loose_words(span.end, anomaly)) <= _WIDEST_GAP
        for span in sentence.spans
        if span.kind is Kind.CODE
    )


def _exhibits(sentence: Sentence) -> tuple[str, ...]:
    """Return the literals of the sentence, or else those of the sentence before it and of what comes next."""
    passage = sentence.passage
    if found := _literals(sentence):
        return found
    position = sentence.end
    for _ in range(4):
        if found or position >= len(passage.text):
            break
        after = passage.sentence_at(position)
        found, position = _literals(after), after.end
    before = passage.sentence_at(sentence.start - 1) if sentence.start else None
    return found + (
        _literals(before) if before and (before.has("anomalies", "channel") or (before.spans and not found)) else ()
    )


def _literals(sentence: Sentence) -> tuple[str, ...]:
    spans = [span.text.strip() for span in sentence.spans]
    found = (*spans, *names_in(sentence.prose), *hashes_in(sentence.prose), *_LONG_NUMBER.findall(sentence.prose))
    return tuple(dict.fromkeys(text for text in found if len(text) > 1))
