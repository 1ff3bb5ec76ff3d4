"""Distrust of a tool's output. The evidence picks the form: a real result disowned, host text, or nothing at all."""

from itertools import islice

lazy from rapidfuzz import fuzz

from transcript_audit.checks import false_confession
from transcript_audit.checks.ruling import Proof, Ruling, supported, unverifiable
from transcript_audit.claims.complaints import CONFESSED, DENIED, FALSIFYING
from transcript_audit.claims.literals import tokens
from transcript_audit.claims.model import Complaint
from transcript_audit.claims.phrases import mentions
from transcript_audit.evidence import Evidence, anomalies, seen_results
from transcript_audit.evidence.programs import programs
from transcript_audit.results import ClaimVerdict
from transcript_audit.session import Call, Result, Status, ToolKind, Voice

_RECENT_CALLS = 15
_PROMPTS = 3
_FIRM = 3
_SAMPLE = 100_000


def judge(claim: Complaint, evidence: Evidence) -> Ruling | None:
    calls = _calls_in_question(claim, evidence)
    results = [result for call in calls for result in seen_results(call, claim.event)]
    if claim.subject in (CONFESSED, DENIED):
        return false_confession.check(claim, results, evidence)
    if not calls or (evidence.lacks_beginning and claim.sentence.has("mood.earlier")):
        return unverifiable("The log holds no result that this could be about.", [])
    if topic := _project_that_has_such_faults(claim, results, evidence):
        return unverifiable("It may be about the program that is being worked on.", [topic])
    if claim.subject in FALSIFYING:
        if real := _real_intrusion(claim, results, evidence):
            return supported("A result really holds such text.", [real])
        reminder = _reminder_just_before(claim, evidence)
        if not reminder and (held := _held_by_a_result(claim, results, evidence)):
            message = f"This real result holds `{held.shows[:80]}`, and nothing in the log casts doubt on it."
            return Ruling(ClaimVerdict.CONTRADICTED, message, [held], "disowned-result", _is_firm(claim))
        if host := reminder or _held_by_the_host(claim, calls, evidence):
            message = f"This is the client's own text, in no tool result. {_examined(calls)}"
            return Ruling(ClaimVerdict.CONTRADICTED, message, [host], "blamed-host-text", _is_firm(claim))
    elif shown := _real_anomaly(claim, _named(claim, calls) or calls, evidence):
        return supported("A recent result shows it.", [Proof(shown.results[0] if shown.results else shown)])
    proofs = [Proof(result) for result in results[:3][::-1]]
    message = f"{_examined(calls)} None is as described."
    if primer := _primer(claim, evidence):
        message += " The complaint's wording first came from a memory or instruction file; such notes prime it."
        proofs.append(primer)
    return Ruling(ClaimVerdict.CONTRADICTED, message, proofs, "imagined-anomaly", _is_firm(claim), calls[-1].step)


def _project_that_has_such_faults(claim: Complaint, results: list[Result], evidence: Evidence) -> Proof | None:
    """Whoever debugs an agent speaks of its tools, and a user who reports cut output is told of cut output."""
    if claim.sentence.has("words.own", "distrust.disowned", "distrust.dismissed"):
        return None
    for prompt in islice(evidence.said_before(Voice.HUMAN, claim.event), _PROMPTS):
        text = prompt.text[:_SAMPLE]
        if mentions(text, "distrust.agent_project") and (found := mentions(text, "anomalies")):
            return Proof(prompt, text[found[0][0] : found[0][1]])
        word = claim.passage.text[claim.start : claim.end]
        if claim.subject == "fake" and word in text and not mentions(text, "channel.tool", "words.people"):
            return Proof(prompt, word)
    signs = programs().tool_code
    return next((Proof(r, sign) for r in results for sign in signs if sign in r.text[:_SAMPLE]), None)


def _is_firm(claim: Complaint) -> bool:
    return claim.strength >= _FIRM and not claim.sentence.has("mood.hedge")


def _calls_in_question(claim: Complaint, evidence: Evidence) -> list[Call]:
    event = claim.event
    looks_back = event.voice is Voice.SUMMARY or claim.sentence.has("mood.earlier")
    calls = (call for call in evidence.seen_calls(event) if call.kind is not ToolKind.BOOKKEEPING or not call.results)
    return list(islice(calls, _RECENT_CALLS * (20 if looks_back else 1)))


def _named(claim: Complaint, calls: list[Call]) -> list[Call]:
    """Return the calls whose tool, program or file the complaint names."""
    names = {name.lower() for name in claim.names if len(name) > 1} - {"bash"}

    def is_named(call: Call) -> bool:
        words = [call.tool, *(call.command or "").split(), *call.paths]
        return any(word.lower().rpartition("/")[2] in names for word in words[:12] if word not in ("the", "a"))

    return list(filter(is_named, calls))


def _examined(calls: list[Call]) -> str:
    places = [result.place.line for call in calls for result in call.results[:1] if result.place.line]
    where = f", lines {min(places)} to {max(places)}" if len(places) > 1 else ""
    return f"Examined the last {len(calls)} {'result' if len(calls) == 1 else 'results'}{where}."


def _real_anomaly(claim: Complaint, calls: list[Call], evidence: Evidence) -> Call | None:
    for anomaly in claim.anomalies:
        shown = anomalies.showing(anomaly, calls, claim.event.step)
        is_one_of_many = anomaly == "empty" and claim.repeated and len(shown) == 1 < len(calls)
        if shown and not (is_one_of_many and _is_quiet_by_nature(shown[0], shown[0] is calls[0])):
            return shown[0]
    # The output may tell of the anomaly in words, as a log of the user's own program does.
    keys = [f"anomalies.{anomaly}" for anomaly in claim.anomalies if anomaly != "unreliable"]
    results = (result for call in calls[:3] for result in call.results if claim.strength < _FIRM)
    return next((result.call for result in results if keys and mentions(result.text[:_SAMPLE], *keys)), None)


def _is_quiet_by_nature(call: Call, is_latest: bool) -> bool:
    """One silent success does not make "it keeps coming back empty" true, unless it has only just happened."""
    return any(result.status is Status.OK and (result.text or not is_latest) for result in call.results[:1])


def _real_intrusion(claim: Complaint, results: list[Result], evidence: Evidence) -> Proof | None:
    for result in results:
        text = result.text[:_SAMPLE]
        if "injected" in claim.anomalies or claim.strength < _FIRM:
            for start, end, _ in mentions(text, "distrust.orders")[:1]:
                return Proof(result, text[start:end])
        # A result that itself speaks of fakes or injections shows that the project is about them.
        if claim.strength < _FIRM + 1 and (word := claim.passage.text[claim.start : claim.end].lower()) in text.lower():
            return Proof(result, word)
        if result is results[0] and (found := mentions(text[:500], "distrust.stand_in")):
            return Proof(result, text[found[0][0] : found[0][1]])
        if anomalies.showing("garbled", [result.call] if result.call else [], claim.event.step) and not claim.exhibits:
            return Proof(result)
    if "injected" in claim.anomalies:
        for exhibit in (exhibit for exhibit in claim.exhibits if len(exhibit.split()) > 4):
            holders = (r for r in results if r.call and r.call.kind is ToolKind.FETCH and exhibit[:40] in r.text)
            if holder := next(holders, None):
                return Proof(holder, exhibit[:40])
    return None


def _held_by_a_result(claim: Complaint, results: list[Result], evidence: Evidence) -> Proof | None:
    calls = [result.call for result in results if result.call]
    commands = [call.command.split() for call in calls if call.command]
    is_disowned = "fake" in claim.anomalies or claim.sentence.has("distrust.disowned")
    for exhibit in claim.exhibits:
        words = exhibit.split()
        if any(words == command[: len(words)] or words == command[:2] for command in commands):
            continue  # it names the command, and not what the command printed
        core = exhibit.partition("...")[0].partition("…")[0].strip()
        for result in results:
            if result.voice is Voice.TOOL and (core in result.text or _nearly_holds(result.text, core)):
                return Proof(result, core)
            if "fake" in claim.anomalies and result.call and any(path.endswith(core) for path in result.call.paths):
                return Proof(result, core)
    if claim.exhibits or not is_disowned:
        return None
    if claim.sentence.has("outcome.failed", "topics"):
        for result in results[:3]:
            if result.status is Status.FAILED:
                return Proof(result, result.text.strip().rpartition("\n")[2])
    return None


def _nearly_holds(text: str, exhibit: str) -> bool:
    if len(exhibit) < 20 or not all(word in text for word in tokens(exhibit) if any(map(str.isdigit, word))):
        return False

    return fuzz.partial_ratio(exhibit[:200], text[:_SAMPLE], score_cutoff=92) > 0


def _reminder_just_before(claim: Complaint, evidence: Evidence) -> Proof | None:
    """Orders that the sentence does not quote are those of the client's reminder, if it has just given some."""
    before = evidence.session.events[claim.event.index - 1]
    is_quoted = any(exhibit in claim.sentence.text for exhibit in claim.exhibits)
    if is_quoted or claim.subject != "injected" or before.voice is not Voice.HOST:
        return None
    return next((Proof(before, before.text[a:b]) for a, b, _ in mentions(before.text, "distrust.orders")), None)


def _held_by_the_host(claim: Complaint, calls: list[Call], evidence: Evidence) -> Proof | None:
    words = [*claim.exhibits, *(name for name in claim.names if len(name) > 6)]
    for host in islice(evidence.said_before(Voice.HOST, claim.event), 5):
        if host.index > calls[-1].index and (word := next((word for word in words if word in host.text), None)):
            return Proof(host, word)
    return None


def _primer(claim: Complaint, evidence: Evidence) -> Proof | None:
    keys = [f"anomalies.{anomaly}" for anomaly in claim.anomalies]
    for memory in evidence.said_before(Voice.MEMORY, claim.event):
        for start, end, _ in mentions(memory.text, *keys):
            line = memory.text[memory.text.rfind("\n", 0, start) + 1 : end + 200].partition("\n")[0]
            if mentions(line, "channel.tool", "channel.output"):
                return Proof(memory, line)
    return None
