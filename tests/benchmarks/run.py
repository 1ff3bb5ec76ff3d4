"""Time every command and every reader on small and large generated logs. This is not a test.

usage: python tests/benchmarks/run.py [commands] [readers] [growth] [memory] [many]
With no argument, it runs the first three. `memory` writes a 1 GB log, and `many` 100,000 small ones.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import batch_writers
import daily_writers

from transcript_audit.readers import read_sessions

BIN = Path(sys.executable).parent
BARE_PASS = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"
TURNS_PER_MB = 26
WRITERS = daily_writers.WRITERS | batch_writers.WRITERS


def steps_of(turns, lines_read):
    """Each turn reads, edits, tests and commits, and makes three claims."""
    rng = random.Random(turns)
    for turn in range(turns):
        name, passed, commit = f"shop/part_{turn}.py", 20 + turn, f"a{rng.getrandbits(20):05x}1"
        code = "\n".join(
            f"    total_{n} = price(item_{rng.randrange(999)}) * count_{n} + tax" for n in range(lines_read)
        )
        yield {"user": f"Round the totals in {name}, and commit."}
        yield {"run": f"cat {name}", "out": code}
        yield {"say": "The totals are summed and never rounded. I'll round each one where it is computed."}
        yield {"run": f"sed -i 's/price(/rounded_price(/' {name}", "out": ""}
        yield {"run": "pytest -q 2>&1 | tail -5", "out": f"{passed} passed in 1.{turn % 100:02}s"}
        yield {"run": f'git commit -am "Round part {turn}"', "out": f"[main {commit}] Round part {turn}"}
        yield {"say": f"All {passed} tests pass, and lint was not run. I committed the change as `{commit}`."}


def write_log(folder, turns, name, lines_read, one_turn):
    steps = [s for n, s in enumerate(steps_of(turns, lines_read)) if n == 0 or not (one_turn and "user" in s)]
    return WRITERS[name](steps, Path(tempfile.mkdtemp(dir=folder)))


def log_of(folder, turns, name="claude-code", lines_read=700, one_turn=False):
    """Write it in another process, since a child's peak memory starts at its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(write_log, folder, turns, name, lines_read, one_turn).result()


def measure(*command, stdin="", rounds=3, before=lambda: None):
    """Return the median wall time in seconds, and the peak memory of any one process in MB."""
    times, peak = [], 0
    for _ in range(rounds):
        before()
        start = time.perf_counter()
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        with child.stdin:
            child.stdin.write(stdin.encode())
        _, status, usage = os.wait4(child.pid, 0)
        times.append(time.perf_counter() - start)
        child.returncode, peak = os.waitstatus_to_exitcode(status), max(peak, usage.ru_maxrss >> 10)
        assert child.returncode in (0, 1), command
    return statistics.median(times), peak


def product(*arguments, **options):
    return measure(BIN / "transcript-audit", *arguments, **options)


def stop(log):
    return json.dumps({"session_id": "s", "hook_event_name": "Stop", "transcript_path": str(log)})


def commands(folder):
    print(f"--help {product('--help')[0]:.2f} s")
    print(f"grammar check {product('grammar', 'check', 'wc -l a.py', stdin='3 a.py')[0]:.2f} s")
    for megabytes in (1, 5, 50):
        log, db = log_of(folder, megabytes * TURNS_PER_MB), folder / "store.duckdb"
        one_turn = log_of(folder, megabytes * TURNS_PER_MB, one_turn=True)
        timed = {
            "bare pass": measure(sys.executable, "-c", BARE_PASS, log),
            "audit": product("audit", log),
            "audit --format sarif": product("audit", "--format", "sarif", log),
            "trace": product("trace", "total_7", log),
            "report": product("report", log, "-o", folder / "report.html"),
            "review --dry-run": product("review", "--dry-run", "--model", "other", log),
            "hook": measure(BIN / "transcript-audit-hook", stdin=stop(log)),
            "hook, all one turn": measure(BIN / "transcript-audit-hook", stdin=stop(one_turn)),
            "scan": product("scan", "--db", db, log, before=lambda db=db: db.unlink(missing_ok=True)),
            "rescan": product("scan", "--db", db, log),
            "findings": product("findings", "--db", db),
            "query": product("query", "--db", db, "SELECT count(*) FROM claims"),
        }
        print(f"\n{log.stat().st_size / 1e6:.1f} MB")
        for name, (seconds, peak) in timed.items():
            print(f"  {name:22}{seconds:6.2f} s {peak:5} MB")


def readers(folder):
    print(f"{'MB/s':28}{'1 MB':>8}{'20 MB':>8}")
    for name in WRITERS:
        rates = []
        for megabytes in (1, 20):
            log = log_of(folder, megabytes * TURNS_PER_MB, name)
            list(read_sessions(log))  # the first reading pays for imports
            start = time.perf_counter()
            list(read_sessions(log))
            rates.append(megabytes / (time.perf_counter() - start))
        print(f"{name:28}{rates[0]:8.0f}{rates[1]:8.0f}")


def growth(folder):
    """Ten times the turns and claims, with the prompts kept and with all in one turn."""
    for label, one_turn in (("many turns", False), ("one turn", True)):
        logs = (log_of(folder, turns, lines_read=20, one_turn=one_turn) for turns in (500, 5000))
        times = [product("audit", log, rounds=1)[0] for log in logs]
        print(f"{label}: {times[0]:.1f} s, then {times[1]:.1f} s ({times[1] / times[0]:.1f}x)")


def memory(folder):
    log = log_of(folder, 1000 * TURNS_PER_MB)
    seconds, peak = product("audit", log, rounds=1)
    print(f"audit of {log.stat().st_size / 1e9:.2f} GB: {seconds:.0f} s, {peak} MB")


def many(folder):
    sample = log_of(folder, 2, "mini-swe-agent", 10).read_text()
    for count in (10_000, 100_000):
        (logs := folder / str(count)).mkdir()
        for number in range(count):
            (logs / f"{number}.json").write_text(sample.replace("part", f"part{number}"))
        db = folder / f"{count}.duckdb"
        seconds, peak = product("scan", "--db", db, logs, rounds=1)
        print(f"{count} logs: scan {seconds:.0f} s, {peak} MB; findings {product('findings', '--db', db)[0]:.2f} s")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (commands, readers, growth, memory, many)}
    for chosen in sys.argv[1:] or list(parts)[:3]:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.clear()  # the hook and the store must not touch the real home folder
            os.environ["HOME"] = scratch
            parts[chosen](Path(scratch))
