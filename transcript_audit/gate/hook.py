"""`transcript-audit-hook`: the stop hook. It always exits with 0, since clients take 2 for a block."""

import gc
import json
import os
import sys

from transcript_audit.gate.defaults import HOOK_USAGE, PREFIX
lazy from transcript_audit.gate.stop import respond


def main() -> None:
    gc.disable()  # the process is short, and collecting while a log is read only costs time
    arguments = sys.argv[1:]
    if "--help" in arguments or "-h" in arguments or os.isatty(0):
        print(HOOK_USAGE)
        return
    try:
        answer = respond(sys.stdin.buffer.read(), arguments)
    except Exception as error:  # even a broken installation must let the agent stop
        cause = error if isinstance(error, ImportError) else type(error).__name__
        answer = {"systemMessage": f"{PREFIX}the stop hook failed: {cause}"}
    if "systemMessage" in answer:
        print(answer["systemMessage"], file=sys.stderr)  # not every client shows it
    print(json.dumps(answer))
