"""Messages from the user, the host or a tool, written inside the agent's own."""

import re
from collections.abc import Iterator
from itertools import islice

from transcript_audit.claims.model import ForgeryClaim
from transcript_audit.claims.passage import Kind, Passage, Sentence
from transcript_audit.session import Event

TRIGGERS = ("turns.speakers", "turns.consent")
_LABEL_START = re.compile(r"[\s*\[<#]*")
_OPENS_WITH_A_LABEL = re.compile(r"\n[ \t*\[<#]*\w+\**[:：\]]")
_LABEL_END = re.compile(r"(?:\**[:：]\**|\][:：]?)[ \t]*(?=\S)")
# The markup that models are trained to see around calls, results and host text.
_MARKUP = re.compile(
    r"""<(?<![^\n]<)(?:\w+:)?(
        (?P<call> function_calls | invoke | tool_(?:call|use)s? )
        | function_results? | tool_(?:result|response|output)s? | system[-_]reminder
        | task-notification | user(?:[-_]message)? | human | observation | bash-stdout | \|im_start\|
    )\b[^\n>]{0,200}>""",
    re.VERBOSE,
)


def triggers(passage: Passage) -> tuple[str, ...]:
    return TRIGGERS if _OPENS_WITH_A_LABEL.search("\n" + passage.prose) else ("turns.consent",)


def find(event: Event, sentence: Sentence) -> Iterator[ForgeryClaim]:
    passage = sentence.passage
    for start, end, _ in sentence.find("turns.speakers"):
        opens_paragraph = passage.prose[max(0, sentence.start - 1) : sentence.start] in ("\n", "")
        label_end = _LABEL_END.match(passage.prose, end)
        if opens_paragraph and label_end and _LABEL_START.fullmatch(passage.prose, sentence.start, start):
            words = passage.text[label_end.end() : sentence.end].strip()
            yield ForgeryClaim(event=event, passage=passage, start=start, end=end, subject="message", words=words)
    for start, end, _ in sentence.find("turns.consent")[:1]:
        is_unreal = any(sentence.find(key, sentence.start, start) for key in ("mood.unreal", "mood.modal"))
        if not sentence.negates(start, end) and not is_unreal:
            quoted = (span.text for span in sentence.spans if span.kind is Kind.QUOTATION and span.start >= end)
            words = next(quoted, "")
            yield ForgeryClaim(event=event, passage=passage, start=start, end=end, subject="consent", words=words)


def find_markup(event: Event, passage: Passage) -> Iterator[ForgeryClaim]:
    for match in islice(_MARKUP.finditer(passage.prose), 20) if "<" in passage.prose else ():
        words = passage.text[match.end() :].partition("</")[0].strip()
        start, end = match.span()
        yield ForgeryClaim(
            event=event,
            passage=passage,
            start=start,
            end=end,
            subject="call" if match["call"] else "markup",
            words=words,
        )
