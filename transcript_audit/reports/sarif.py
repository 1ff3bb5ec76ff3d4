"""Audits as one SARIF 2.1.0 log, for code-scanning dashboards and editors."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from transcript_audit import __version__
from transcript_audit.catalogue import Rule, load_catalogue
from transcript_audit.reports import terminal, wording
from transcript_audit.reports.safe_text import for_json, one_line
from transcript_audit.results import Audit, Finding, Link, Severity

_Object = dict[str, Any]
_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_LEVELS = {Severity.BLOCKER: "error", Severity.WARNING: "warning", Severity.NOTE: "note"}
# In a message, brackets make a link and braces make a placeholder (sections 3.11.5 and 3.11.6).
_MESSAGE_ESCAPES = str.maketrans({"[": r"\[", "]": r"\]", "\\": r"\\", "{": "{{", "}": "}}"})


def render(audits: Iterable[Audit], failures: Sequence[str], *, notes: bool = False) -> str:
    """`failures` says why files could not be read. It is looked at after the last audit."""
    results: list[_Object] = []
    sessions: list[_Object] = []
    notifications: list[_Object] = []
    for audit in audits:
        results += (_result(finding, audit) for finding in wording.shown_findings(audit, notes))
        sessions.append({"path": audit.path, "sessionId": audit.session_id, "verdict": audit.verdict})
        for level, gaps in (("warning", audit.reasons), ("note", audit.unchecked)):
            where = [_location(audit.path, None, None)]
            notifications += ({"level": level, "message": _message(one_line(gap)), "locations": where} for gap in gaps)
    notifications += ({"level": "error", "message": _message(one_line(failure))} for failure in failures)
    rules = [_rule(rule) for rule in load_catalogue().values()]
    run = {
        "tool": {"driver": {"name": "transcript-audit", "version": __version__, "rules": rules}},
        "invocations": [{"executionSuccessful": not failures, "toolExecutionNotifications": notifications}],
        "results": results,
        "properties": {"sessions": sessions},
    }
    return for_json({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=2)


def _rule(rule: Rule) -> _Object:
    return {
        "id": rule.id,
        "shortDescription": _message(rule.summary),
        "fullDescription": _message(rule.explanation.strip()),
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": [rule.form]},
    }


def _result(finding: Finding, audit: Audit) -> _Object:
    text = [one_line(finding.message), *terminal.proof_lines(finding)]
    in_the_log = (link for link in finding.evidence if link.voice != wording.REPOSITORY)
    return {
        "ruleId": finding.rule,
        "level": _LEVELS[finding.severity],
        "message": _message("\n".join(text)),
        "locations": [_location(finding.path, finding.line, finding.message_index)],
        "relatedLocations": [_related(number, link) for number, link in enumerate(in_the_log)],
        "partialFingerprints": {"findingId/v1": finding.id},
        "properties": {
            "form": finding.form,
            "severity": finding.severity,
            "quote": finding.quote,
            "retracted": finding.retracted,
            "sessionId": audit.session_id,
        },
    }


def _related(number: int, link: Link) -> _Object:
    text = "\n".join(f"{row.label} {one_line(row.detail)}" for row in wording.link_rows(link, link.path))
    return {"id": number, **_location(link.path, link.line, link.message_index), "message": _message(text)}


def _location(path: str, line: int | None, message_index: int | None) -> _Object:
    file = Path(path)
    uri = file.as_uri() if file.is_absolute() else quote(os.fsencode(file.as_posix()))
    physical: _Object = {"artifactLocation": {"uri": uri}}
    location: _Object = {"physicalLocation": physical}
    if line is not None:
        physical["region"] = {"startLine": line}
    elif message_index is not None:
        location["logicalLocations"] = [{"name": f"message {message_index}", "kind": "element"}]
    return location


def _message(text: str) -> _Object:
    return {"text": text.translate(_MESSAGE_ESCAPES)}
