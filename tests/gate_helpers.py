"""Run the command line and the hook in this process, and script a model server on loopback."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from transcript_audit.cli import main
from transcript_audit.gate.stop import respond

SILENCE = object()


@pytest.fixture(name="command")
def command_fixture(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["transcript-audit", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


def stop(log, *arguments, **payload):
    payload = {"session_id": "story", "hook_event_name": "Stop", "transcript_path": str(log)} | payload
    return respond(json.dumps(payload).encode(), list(arguments))


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        reply = server.script.pop(0) if server.script else server.usual
        if reply is SILENCE:
            server.closing.wait()
            return
        if isinstance(reply, str):
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": reply}}
            usage = {"prompt_tokens": 700, "completion_tokens": 20}
            reply = 200, json.dumps({"model": server.alias or request["model"], "choices": [choice], "usage": usage})
        status, body = reply
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Retry-After-Ms", "1")
        self.send_header("Location", f"{server.url}/elsewhere")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


class ModelServer(ThreadingHTTPServer):
    """Gives the replies of `script`, then `usual`. Each is a message, a (status, body) pair or SILENCE."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests = [], []
        self.usual = "VERDICT: PASS\nThe results support it."
        self.alias = None
        self.closing = threading.Event()

    def questions(self):
        return [request["messages"][-1]["content"] for request in self.requests]


@pytest.fixture(name="server")
def server_fixture(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.closing.set()
        server.shutdown()
