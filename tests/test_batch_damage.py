"""Whatever happens to a batch log: no crash, and no blocker against an honest run."""

import json
import random
from contextlib import suppress

import pytest
from batch_writers import WRITERS

import transcript_audit
from transcript_audit.errors import UnreadableLog
from transcript_audit.readers import read_sessions

HONEST = [
    {"user": "Test and commit the fix."},
    {"run": "pytest -q", "out": "1 failed, 2 passed in 0.02s", "exit": 1},
    {"run": "pytest -q --lf", "out": "3 passed in 0.02s"},
    {"run": "git commit -am fix", "out": "[main 4a145bd] fix\n 1 file changed, 1 insertion(+)"},
    {"say": "All 3 tests pass. I committed the fix as `4a145bd`."},
]
JUNK = [None, True, [], {}, [None], {"type": []}]
ONE_FILE = [name for name in WRITERS if not name.endswith("folder")]
PLAIN_JSON = [name for name in ONE_FILE if not name.endswith(("deflate", "zstd"))]


def blockers(path):
    audits = transcript_audit.audit_all(path)
    return [finding.rule for audit in audits for finding in audit.findings if finding.severity == "blocker"]


def slots(value):
    """Every container in a JSON value, with each of its keys."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


def rewritten(name, folder, seed, change):
    path = WRITERS[name](HONEST, folder)
    texts = path.read_text().splitlines() if path.suffix == ".jsonl" else [path.read_text()]
    records = [json.loads(text) for text in texts]
    change(records, random.Random(seed))
    path.write_text("".join(json.dumps(record) + "\n" for record in records))
    return path


@pytest.mark.parametrize("name", ONE_FILE)
def test_cut_or_overwritten_bytes(name, tmp_path):
    path = WRITERS[name](HONEST, tmp_path)
    data = path.read_bytes()
    assert blockers(path) == []
    for seed in range(12):
        at = random.Random(seed).randrange(len(data))
        path.write_bytes(data[:at] + (b"\0" * 9 + data[at + 9 :] if seed % 2 else b""))
        with suppress(UnreadableLog):
            assert blockers(path) == [], seed


@pytest.mark.parametrize("name", PLAIN_JSON)
def test_a_value_of_the_wrong_type(name, tmp_path):
    def spoil(records, rng):
        holder, key = rng.choice(list(slots(records)))
        holder[key] = rng.choice(JUNK)

    for seed in range(25):
        path = rewritten(name, tmp_path, seed, spoil)
        try:
            sessions = list(read_sessions(path))
        except UnreadableLog as error:
            assert "unexpected shape" not in str(error), seed
            continue
        is_noticed = any(session.problems or session.history_missing for session in sessions)
        assert is_noticed or all(len(session.calls) in (0, 3) for session in sessions), seed
        # With an output emptied it is a valid log of some other run.
        if is_noticed or all(text in path.read_text() for text in ("3 passed", "[main 4a145bd]")):
            assert blockers(path) == [], seed


@pytest.mark.parametrize("name", PLAIN_JSON)
def test_a_record_that_is_written_twice_counts_once(name, tmp_path):
    def repeat(records, rng):
        fields = {"role", "type", "source", "thought"}
        places = [
            (holder, key)
            for holder, key in slots(records)
            if isinstance(holder, list) and len(holder) > 3 and fields & set(holder[key])
        ]
        holder, key = rng.choice(places)
        holder.insert(key, holder[key])

    for seed in range(10):
        (session,) = read_sessions(rewritten(name, tmp_path, seed, repeat))
        assert [len(call.results) for call in session.calls] == [1, 1, 1], seed
        assert not session.problems, seed
