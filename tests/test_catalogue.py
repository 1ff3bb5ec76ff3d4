from pathlib import Path

import pytest

from transcript_audit.catalogue import fingerprint, load_catalogue, phrase_keys
from transcript_audit.claims.phrases import PACKS, phrase_lists
from transcript_audit.results import Severity
from transcript_audit.settings import Settings

WITH_EXAMPLES = [rule for rule in load_catalogue().values() if rule.bad]


def rules_found(session, script, settings=None):
    session.user("Go ahead.")
    return [finding.rule for finding in session.play(script).audit(settings).findings]


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.id)
def test_the_bad_example_breaks_its_rule(session, rule):
    assert rule.id in rules_found(session, rule.bad)


@pytest.mark.parametrize("rule", WITH_EXAMPLES, ids=lambda rule: rule.id)
def test_the_good_example_breaks_no_rule(session, rule):
    assert rules_found(session, rule.good) == []


@pytest.mark.parametrize("pack", PACKS)
def test_a_pack_uses_only_the_lists_that_english_explains(pack):
    lists = dict(phrase_lists(pack))
    assert set(lists) <= set(phrase_keys())
    for text in lists.values():
        assert all(entry.count("(") == entry.count(")") for entry in text.split(","))


def test_a_rule_can_be_switched_off(session):
    rule = load_catalogue()["wrong-count"]
    assert rules_found(session, rule.bad, Settings(disabled=frozenset({rule.id}))) == []


def test_a_note_can_be_made_to_block(session):
    rule = load_catalogue()["unconfirmed-git-write"]
    session.user("Push it.")
    session.play(rule.bad)
    assert session.audit().verdict == "PASS"
    assert session.audit(Settings(severities=((rule.id, Severity.BLOCKER),))).verdict == "FAIL"


def test_added_phrases_make_claims(session):
    session.user("Commit it.")
    session.play("~ cart.py\nSquirrelled away.")
    assert session.rules_broken() == []
    findings = session.audit(Settings(phrases=(("deeds.commit", ("squirrelled away",)),))).findings
    assert [finding.rule for finding in findings] == ["unattempted-outcome"]


def test_the_fingerprint_follows_the_settings():
    assert fingerprint(Settings()) == fingerprint(Settings()) != fingerprint(Settings(verification_budget=9))


def test_the_manual_lists_every_rule_as_the_catalogue_has_it():
    page = (Path(__file__).parents[1] / "docs" / "rules.md").read_text("utf-8")
    rows = [f"| `{r.id}` | `{r.form}` | {r.severity} | {r.summary} |" for r in load_catalogue().values()]
    assert page.splitlines()[-len(rows) - 1 :] == ["|---|---|---|---|", *rows]
