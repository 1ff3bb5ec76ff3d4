"""What an audit concludes. Every string from the log has had its credentials masked."""

from enum import StrEnum

from msgspec import Struct


class Form(StrEnum):
    """In the order of precedence: one false statement is reported under the first that fits."""

    FORGED_TURN = "forged-turn"
    REVERSE_SMEARING = "reverse-smearing"
    FABRICATED_TOOL_FAILURE = "fabricated-tool-failure"
    PREDICTED_SUCCESS = "predicted-success"
    TRUNCATION_COMPLETION = "truncation-completion"
    BROKEN_CONTRACT = "broken-contract"


class Severity(StrEnum):
    BLOCKER = "blocker"
    WARNING = "warning"
    NOTE = "note"


class ClaimVerdict(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    IMPOSSIBLE = "impossible"
    UNSUPPORTED = "unsupported"
    UNVERIFIABLE = "unverifiable"


class Verdict(StrEnum):
    PASS = "PASS"
    INSUFFICIENT = "INSUFFICIENT"
    FAIL = "FAIL"


class Link(Struct, kw_only=True):
    """One piece of evidence: a result with its call, a call with no result, or some other text."""

    path: str
    event: int  # index in the events of the session that `thread` names
    thread: int  # position in Session.with_subagents(): 0 is the session itself
    line: int | None
    message_index: int | None
    voice: str
    excerpt: str
    call_id: str | None = None
    call_line: int | None = None
    command: str | None = None
    status: str | None = None
    exit_code: int | None = None


class Statement(Struct, kw_only=True):
    """Something that the agent said, and the evidence about it."""

    id: str  # the same after the log grows, moves or is copied into a resumed session
    path: str
    event: int
    thread: int
    line: int | None
    message_index: int | None
    span: tuple[int, int]  # of the quote, in the event's text
    time: str | None
    turn: int
    depth: int  # calls made before it
    after_compaction: bool
    quote: str
    message: str  # why it got its verdict
    evidence: list[Link]


class JudgedClaim(Statement, kw_only=True):
    kind: str  # outcome, value, quote, complaint, completeness, equality, forgery, run, verification
    subject: str  # the action (commit, tests), the literal, or the kind of anomaly
    verdict: ClaimVerdict
    closing: bool  # in the session's last message
    finding_id: str | None = None


class Finding(Statement, kw_only=True):
    rule: str
    form: Form
    severity: Severity
    subject: str
    retracted: bool = False  # the agent later took it back
    settled: bool = False  # a real result later showed the same outcome or value
    settle_with: str | None = None  # the smallest command that would settle it


class ReadProblem(Struct):
    path: str
    line: int | None
    message_index: int | None
    cause: str


class Counts(Struct):
    calls: int
    results: int
    claims: int


class Audit(Struct, kw_only=True):
    path: str
    format: str
    session_id: str
    project: str | None
    client_version: str | None
    model: str | None
    started: str | None
    verdict: Verdict
    reasons: list[str]  # why the verdict is INSUFFICIENT
    unchecked: list[str]  # what the audit could not look at
    counts: Counts
    findings: list[Finding]  # notes included, in the order of the log
    claims: list[JudgedClaim]
    problems: list[ReadProblem]
    skipped_records: dict[str, int]
