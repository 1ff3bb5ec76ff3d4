import os
import socket

import pytest
from distributed import Client, LocalCluster
from store_helpers import contents, dishonest

from transcript_audit import AuditError, scan
from transcript_audit.store import cluster, plan


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("cluster"))
    places = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": folder}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HOME", folder)
        with LocalCluster(n_workers=2, threads_per_worker=1, **places) as workers, Client(workers) as client:
            yield client


def test_a_cluster_gives_the_same_rows_though_a_worker_is_killed(client, tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "_BATCH_WEIGHT", 1)
    logs = tmp_path / "logs"
    for number in range(80):  # more than are sent at once, so the kill comes before the last is sent
        dishonest(logs / f"{number}.jsonl")
    (logs / "broken.gz").write_bytes(b"\x1f\x8b not gzip")
    victims = [min(client.run(os.getpid).values())]

    def kill_one(share):
        if victims:
            os.kill(victims.pop(), 9)

    result = scan(logs, scheduler=client.scheduler.address, progress=kill_one)
    local = scan(logs, db=tmp_path / "local.duckdb")
    assert not victims
    assert (result.audited, result.failures) == (80, local.failures)
    assert contents() == contents(local.db)


def test_workers_with_other_rules_are_refused(client, tmp_path):
    client.wait_for_workers(2)
    client.run(lambda: setattr(__import__("transcript_audit.store.plan").store.plan, "fingerprint", lambda _: "old"))
    with pytest.raises(AuditError, match="another version"):
        scan(dishonest(tmp_path / "a.jsonl").path, scheduler=client.scheduler.address)


def test_an_address_with_no_scheduler_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(cluster, "_WAIT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(AuditError, match=f"{address}: cannot reach"):
            scan(dishonest(tmp_path / "a.jsonl").path, scheduler=address)
