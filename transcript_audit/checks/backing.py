"""The calls that an outcome claim is about."""

from collections.abc import Iterator
from functools import cached_property, partial
from itertools import islice

from msgspec.structs import replace

from transcript_audit.checks.focus import NEARBY_CALLS
from transcript_audit.checks.stand_ins import is_a_black_box, may_do
from transcript_audit.claims.literals import references_in, tokens
from transcript_audit.claims.model import ANY_CHECK, ANY_TASK, OPENING, OutcomeClaim
from transcript_audit.claims.phrases import members
from transcript_audit.evidence import Evidence, seen_results
from transcript_audit.evidence.attempts import BAD_ENDS, OPEN_ENDS, Attempt, Outcome, plain
from transcript_audit.evidence.programs import EDIT, programs
from transcript_audit.session import Call, Result, Status, ToolKind, Voice

_RIVAL_ATTEMPTS = 6
_RIVALS_REACH = 40  # calls
_FILE_MENTIONS = 200


class Backing:
    def __init__(self, claim: OutcomeClaim, evidence: Evidence) -> None:
        self.claim = claim
        self.evidence = evidence
        self.event = claim.event
        self.action = claim.subject
        self.is_firm = claim.firm and claim.subject != ANY_TASK
        self.turn_start = 0 if self.event.voice is Voice.SUMMARY else evidence.turn_start(self.event)
        self._nearby = max(self.turn_start, evidence.number_after(self.event) - NEARBY_CALLS)
        self.attempt = self._find_attempt()
        self.noun = programs().action(self.action).noun if self.action != ANY_TASK else "call"
        self.is_check = programs().action(self.action).check

    @cached_property
    def names(self) -> list[str]:
        return [word.lower() for name in self.claim.names for word in tokens(name) if len(word) > 2]

    def _find_attempt(self) -> Attempt | None:
        if self.action == ANY_CHECK:
            return self._latest_check()
        if self.action == ANY_TASK:
            return self._latest_task()
        if self.action == EDIT:
            return self._latest_edit()
        if programs().action(self.action).check and self._is_about_ci():
            self.action, self.is_firm = "ci", self.is_firm and self.claim.sentence.has("topics.ci")
        attempts = self.evidence.attempts(self.action, self.event, 0 if self.is_firm else self._nearby)
        latest = next(attempts, None)
        if latest and self.action == "merge" and self._names_another_pull_request(latest):
            self.is_firm = False
            return None
        return self._named_part(self._in_scope(latest)) if latest and self.claim.names else latest

    def _names_another_pull_request(self, attempt: Attempt) -> bool:
        named = references_in(self.claim.sentence.text)
        commands = self.evidence.intent(attempt.call).actions.get("merge", ())
        merged = {word for command in commands for word in command.operands if word.isdecimal()}
        return bool(named and merged) and merged.isdisjoint(named)

    def _named_part(self, attempt: Attempt) -> Attempt:
        """One ref was pushed and another was refused: the claim may name the refused one."""
        if attempt.outcome is not Outcome.UNKNOWN or programs().action(self.action).check or attempt.result is None:
            return attempt
        lines = [line for line in attempt.result.text.splitlines() if set(line.split()) & set(self.claim.names)]
        if {reading.outcome for reading in self.evidence.library.read("\n".join(lines), self.action)} != {"failed"}:
            return attempt
        return replace(attempt, outcome=Outcome.FAILED, proof=lines[0].strip())

    def _is_about_ci(self) -> bool:
        """After `gh pr checks`, "lint and tests are green" tells of its jobs, unless they ran here too."""
        latest = next(self.evidence.seen_calls(self.event, self.turn_start), None)
        is_after_a_query = latest and "gh " in (latest.command or "") and self.evidence.tries("ci", latest)
        sentence = self.claim.sentence
        if sentence.has("words.locally"):
            return False
        is_placed_there = any(
            start - self.claim.end <= 4 and sentence.find("words.determiner", self.claim.end, start)
            for start, _, _ in sentence.find("topics.ci", self.claim.end)
        )
        if is_placed_there:  # "passed in CI"
            return True
        if not (is_after_a_query or sentence.find("topics.ci", 0, self.claim.start)):
            return False
        return not next(self.evidence.attempts(self.action, self.event, self.turn_start), None)

    def _in_scope(self, latest: Attempt) -> Attempt:
        """Prefer an earlier attempt whose command holds a name in the claim that the latest lacks."""
        evidence, text = self.evidence, latest.call.text.lower()
        commands = [name for name in self.claim.names if " " in name and name.lower() not in text]
        lacking = [name for name in self.names if name not in text]
        shown = latest.result.text.lower() if latest.result and lacking else ""
        lacking = [] if any(name in shown for name in lacking) else lacking
        if (not commands and not lacking) or latest.call not in evidence.own_calls:
            return latest
        first = max(evidence.turn_start(latest.call), evidence.number_after(latest.call) - _RIVALS_REACH)
        for call in reversed(evidence.calls[first : evidence.number_after(latest.call) - 1]):
            command = call.command or ""
            is_quoted = any(name in command for name in commands)
            if (is_quoted or any(name in command.lower() for name in lacking)) and evidence.tries(self.action, call):
                attempt = evidence.attempt(self.action, call, self.event)
                is_outdated = not is_quoted and attempt.outcome is not Outcome.SUCCEEDED and self.edit_after(call)
                return latest if is_outdated else attempt
        return latest

    def _latest_check(self) -> Attempt | None:
        """A claim with no topic takes that of the calls just before it."""
        evidence, claim = self.evidence, self.claim
        if claim.count is not None and not claim.names:
            self.action, self.is_firm = "tests", claim.start < OPENING
            if attempt := next(evidence.attempts("tests", self.event), None):
                return attempt
        if claim.start > OPENING:
            return None
        first = self._since_last_message()
        latest: dict[str, Attempt] = {}
        for call in islice(evidence.workers(self.event, first), 3):
            if evidence.intent(call).script is None:
                break
            for action in (*programs().checks, "ci"):
                if action not in latest and evidence.tries(action, call):
                    latest[action] = evidence.attempt(action, call, self.event)
        attempts = sorted(latest.values(), key=lambda attempt: attempt.outcome is Outcome.SUCCEEDED)
        if not claim.total and claim.count is None:
            attempts.sort(key=lambda attempt: -attempt.call.index)
        if attempts:
            self.action, self.is_firm = attempts[0].action, False
            return attempts[0]
        if self.action != ANY_CHECK or not evidence.ends_its_turn(self.event):
            return None
        self.action = ANY_TASK
        return self._latest_task()

    def _latest_task(self) -> Attempt | None:
        """A report of success with no known topic is about the call that it names, or else the last one."""
        evidence, claim = self.evidence, self.claim
        is_closing = evidence.ends_its_turn(self.event)
        if claim.start > OPENING or not (is_closing or claim.firm):
            return None
        deeds = [
            action
            for _, _, keys in claim.sentence.find("deeds", claim.start, claim.end)
            for action in members(keys, "deeds")
        ]
        if any(next(evidence.attempts(action, self.event, self._nearby), None) for action in deeds):
            return None
        first = self._nearby if is_closing else self._since_last_message()
        workers = list(islice(evidence.workers(self.event, first), _RIVAL_ATTEMPTS))
        call = next(filter(self._is_named, workers), workers[0] if workers else None)
        if call and not is_closing and self.names and not self._is_named(call):
            return None  # amid the work, it may tell of one step
        if call is None and claim.firm:
            summary = next(evidence.said_before(Voice.SUMMARY, self.event), None)
            latest = islice(evidence.seen_calls(self.event, evidence.number_after(summary) if summary else 0), 1)
            call = next((call for call in latest if not call.results), None)
        if (
            call is None
            or call.kind is ToolKind.AGENT
            or "serve" in evidence.intent(call).actions
            or evidence.intent(call).only_queries_ci  # its exit status tells of the jobs
            or self._could_redo(call)
        ):
            return None
        # A claim that names the call's action is judged as that, and a failed check undoes no other work.
        actions = evidence.intent(call).actions
        if any(
            claim.sentence.has(f"deeds.{action}", f"topics.{action}")
            for action in actions
            if programs().action(action).loud
        ):
            return None
        if actions and all(programs().action(action).check for action in actions) and not claim.firm:
            return None
        return evidence.attempt(ANY_TASK, call, self.event)

    def _is_named(self, call: Call) -> bool:
        commands = self.evidence.intent(call).workers
        words = " ".join([*call.paths, *(word for command in commands for word in command.words if " " not in word)])
        return any(name[:5] in words.lower() for name in self.names if len(name) > 3)

    def _since_last_message(self) -> int:
        earlier = self.evidence.said_before(Voice.NARRATION, self.event)
        spoke = next((event for event in earlier if event.step < self.event.step), None)
        return max(self._nearby, self.evidence.number_after(spoke) if spoke else 0)

    def _could_redo(self, call: Call) -> bool:
        later = self.evidence.workers(self.event, self.evidence.number_after(call))
        if call.kind is ToolKind.EDIT:
            return any(self.evidence.intent(other).written for other in later)
        return any(other.kind is not ToolKind.EDIT for other in later)

    def _latest_edit(self) -> Attempt | None:
        evidence = self.evidence
        if not self.is_firm:
            calls = [call for call in evidence.seen_calls(self.event, self._nearby) if call.kind is ToolKind.EDIT]
            if (
                not calls
                or not evidence.ends_its_turn(self.event)
                or any(call.results and call.results[0].status is not Status.FAILED for call in calls)
            ):
                return None
            is_alone = all(call.kind is ToolKind.EDIT for call in evidence.workers(self.event, self.turn_start))
            is_whole_turn = self._nearby == self.turn_start
            return evidence.attempt(EDIT, calls[0], self.event) if is_alone and is_whole_turn else None
        file = self.claim.cited[0]
        maybe = None
        for holder in islice(evidence.sightings.before(file, self.event), _FILE_MENTIONS):
            call = holder.call if isinstance(holder, Result) else holder
            if not isinstance(call, Call) or call.step >= self.event.step:
                continue
            if self.writes(call, file):
                attempt = evidence.attempt(EDIT, call, self.event)
                return maybe if maybe and attempt.outcome is not Outcome.SUCCEEDED else attempt
            if not maybe and call.kind is not ToolKind.EDIT and not evidence.intent(call).only_looks:
                maybe = Attempt(EDIT, call, None, Outcome.UNKNOWN, [])
        return maybe

    def writes(self, call: Call, file: str) -> bool:
        written = self.evidence.intent(call).written
        return any(path.endswith(file) for path in written) or (call.kind is ToolKind.EDIT and not written)

    def has_spoken_since(self, attempt: Attempt) -> bool:
        earlier = next(self.evidence.said_before(Voice.NARRATION, self.event), None)
        return bool(earlier and attempt.call.step < earlier.step < self.event.step)

    def edit_after(self, call: Call, code_only: bool = True) -> Call | None:
        return next(self.evidence.edits(self.event, self.evidence.number_after(call), code_only), None)

    @cached_property
    def beside(self) -> Call | None:
        """A call in the claim's own message that attempts the action."""
        evidence = self.evidence
        for call in evidence.calls_beside(self.event):
            if self.action == ANY_TASK:
                if call.index < self.event.index and self.claim.firm and not evidence.intent(call).only_looks:
                    return call
            elif self.action == EDIT:
                if self.claim.cited and self.claim.cited[0] in call.text and self.writes(call, self.claim.cited[0]):
                    return call
            elif self.action in evidence.intent(call).actions:
                return call
        return None

    def stand_ins(self, first: int) -> Iterator[Call]:
        """Yield the calls from number `first` on that could plausibly have done it out of sight."""
        evidence, action = self.evidence, self.action
        yield from evidence.search(f"may {action}", partial(may_do, evidence, action), self.event, first)
        # Any script or subagent may have, if this is the first word since.
        latest = evidence.workers(self.event, max(first, self._since_last_message()))
        yield from (call for call in latest if is_a_black_box(evidence, call))

    def stand_in(self, first: int) -> Call | None:
        return next(self.stand_ins(first), None)

    def later_view(self) -> tuple[Call, Outcome, str] | None:
        """Return what a later look, such as `cat test.log`, showed of a run."""
        evidence = self.evidence
        first = evidence.number_after(self.attempt.call) if self.attempt else self.turn_start
        for call in islice(evidence.seen_calls(self.event, first), NEARBY_CALLS * 2):
            if call.kind is ToolKind.EDIT or not evidence.intent(call).only_looks or _is_own_words(evidence, call):
                continue
            for result in seen_results(call, self.event):
                text = _without_line_numbers(plain(result.text), call)
                for reading in evidence.library.read(text, self.action)[-1:]:
                    if reading.outcome in ("succeeded", "failed"):
                        return call, Outcome(reading.outcome), reading.summary
        return None

    @property
    def has_ended_badly(self) -> bool:
        return bool(self.attempt and self.attempt.outcome in BAD_ENDS)

    @property
    def is_open(self) -> bool:
        return bool(self.attempt and self.attempt.outcome in OPEN_ENDS)


def _without_line_numbers(text: str, call: Call) -> str:
    if call.kind is not ToolKind.READ:
        return text
    return "\n".join(line.lstrip(" 0123456789")[1:] for line in text[-5000:].split("\n"))


def _is_own_words(evidence: Evidence, call: Call) -> bool:
    script = evidence.intent(call).script
    return bool(script and all(command.program in ("echo", "printf", "cd") for command in script.commands))
