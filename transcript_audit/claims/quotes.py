"""Text that the agent presents as a tool's output or a file's content."""

import re
from collections.abc import Iterator

from transcript_audit.claims.literals import tokens
from transcript_audit.claims.model import QuoteClaim
from transcript_audit.claims.passage import Kind, Passage, Sentence, Span
from transcript_audit.session import Event

_PLAIN_LANGUAGES = frozenset({"", "text", "txt", "plain", "plaintext", "console", "output", "log", "shell-session"})
_DOCUMENT_LANGUAGES = ("markdown", "md", "rst")
_PROMPT = re.compile(r"^[ \t]*\$ (.+)\n?", re.MULTILINE)
_BARE_WORD = re.compile(r"(?<![\w./-])[a-z][\w.-]*\w(?![\w/-])", re.ASCII)
# With no space in it, code is more often a name than output, unless it is a record or a run of letters and digits.
_LOOKS_PRINTED = re.compile(r'.*":.*|(?=.*\d.*\d)(?=.*[g-z])[a-z\d]{7,}')
_LONGEST_CUE_GAP = 2  # unknown words between "printed" and what was printed
_CUE_REACH = 100  # characters
_SOURCE_KEYS = ("source.printed", "source.content", "source.hidden")


def find(event: Event, passage: Passage) -> Iterator[QuoteClaim]:
    for span in passage.spans:
        if span.kind is Kind.BLOCK or _is_cited_output(passage, span):
            yield from _in_block(event, passage, span)
        elif span.kind is not Kind.URL and (" " in span.text.strip() or _LOOKS_PRINTED.fullmatch(span.text)):
            if not passage.mentions_near(span, _CUE_REACH, "source"):
                continue
            sentence = passage.sentence_at(span.start)
            if _is_presented(sentence, span):
                is_content = not sentence.has("source.printed")
                yield _claim(event, sentence, span, span.text, None, is_content, is_presented=True)


def _is_cited_output(passage: Passage, span: Span) -> bool:
    """Most Markdown citations are a person's words, so the lead-in must name a channel."""
    lead = passage.sentence_at(span.start).lead_in if passage.text[span.start] == ">" else None
    return bool(lead and lead.has("source.printed", "source.hidden") and lead.has("channel.output", "channel.tool"))


def _in_block(event: Event, passage: Passage, span: Span) -> Iterator[QuoteClaim]:
    sentence = passage.sentence_at(span.start)
    lead = sentence.lead_in or sentence
    if lead.supposes(lead.end - 1, lead.end) or lead.has("mood.agenda", "mood.unreal_after"):
        return
    if span.language.strip().lower() in _DOCUMENT_LANGUAGES and not lead.has(*_SOURCE_KEYS):
        return
    parts = _PROMPT.split(span.text)
    for command, output in zip(parts[1::2], parts[2::2], strict=True):
        if output.strip():
            yield _claim(event, lead, span, output, command, is_content=False, is_presented=True)
    if len(parts) == 1 and span.text.strip():
        is_plain = span.language.strip().lower() in _PLAIN_LANGUAGES
        is_printed = lead.has("source.printed") and (is_plain or span.language.strip() == "json")
        if is_plain or lead.has(*_SOURCE_KEYS):
            is_content = not is_printed and (not is_plain or lead.has("source.content"))
            yield _claim(event, lead, span, span.text, None, is_content, lead.has(*_SOURCE_KEYS))


def _is_presented(sentence: Sentence, span: Span) -> bool:
    for key in _SOURCE_KEYS:
        for start, end, _ in sentence.find(key):
            # Japanese and Korean put the verb after the quote.
            precedes = end <= span.start
            if precedes or not sentence.passage.prose[start].isascii():
                gap = sentence.loose_words(end, span.start) if precedes else sentence.loose_words(span.end, start)
                if len(gap) <= _LONGEST_CUE_GAP and sentence.asserts(span.start, span.end):
                    return not sentence.negates(start, end)
    return False


def _claim(
    event: Event, lead: Sentence, span: Span, text: str, command: str | None, is_content: bool, is_presented: bool
) -> QuoteClaim:
    code = [other.text for other in lead.spans if other is not span and other.kind is Kind.CODE]
    return QuoteClaim(
        event=event,
        passage=lead.passage,
        start=span.start,
        end=span.end,
        subject=text.strip("\n"),
        command=command,
        mentioned=(*code, *_BARE_WORD.findall(lead.prose)),
        is_block=span.kind is Kind.BLOCK,
        is_content=is_content,
        is_presented=is_presented,
        tokens=tuple({token for token in tokens(text) if len(token) > 2}),
    )
