"""Codex's calls and results: commands that outlive their call, scripts, and subagents."""

from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from transcript_audit.readers import codex_scripts
from transcript_audit.readers.answers import Answer, argument, content_of
from transcript_audit.readers.builder import SessionBuilder, strings_in
from transcript_audit.readers.codex_results import TOOL_KINDS, command_line, interpret
from transcript_audit.readers.codex_scripts import Execution, Script
from transcript_audit.readers.source import decode_any
from transcript_audit.session import Call, Result, Status, ToolKind, Voice

_AGENT_POLLS = ("wait_agent", "close_agent", "list_agents", "wait")
_RECENT_EVENTS = 50


class _Run(Struct):
    script: Script
    calls: list[Call]
    executions: list[Execution]  # those that ended while it ran


class Tools:
    def __init__(self, builder: SessionBuilder) -> None:
        self._builder = builder
        self.agents: dict[str, Call] = {}  # by thread id and by task name
        self._jobs: dict[str, Call] = {}
        self._polled: dict[str, str] = {}  # a call's id to that of the job, or script cell, that it asks after
        self._runs: dict[str, _Run] = {}  # by call id
        self._cells: dict[str, _Run] = {}
        self._executions: dict[str, Execution] = {}  # by call id and by job

    def call(self, call_id: str, tool: str, arguments: Any) -> None:
        if tool == "exec" and isinstance(arguments, str):
            self._start_script(call_id, arguments)
        else:
            self._call(call_id, tool, _json_object(arguments) or arguments)

    def execution(self, call_id: str, execution: Execution) -> None:
        self._executions[call_id] = self._executions[execution.job or call_id] = execution
        if call_id.startswith("exec-"):
            for run in (*self._runs.values(), *self._cells.values()):
                run.executions.append(execution)

    def output(self, call_id: str, output: Any) -> None:
        text, has_media = content_of(output)
        header = codex_scripts.HEADER.match(text)
        waited_on = self._cells.pop(self._polled.get(call_id, ""), None) if header else None
        run = self._runs.pop(call_id, None)
        if header and (script_run := run or waited_on):
            parts = [content_of(part)[0] for part in output] if isinstance(output, list) else [text]
            first = parts[0][header.end() :]
            self._script_output(call_id, script_run, header["state"], [first] * bool(first) + parts[1:], has_media)
            if header["cell"]:
                self._cells[header["cell"]] = script_run
            return
        for name in [call.id for call in run.calls] if run else [call_id]:
            call = self._builder.calls.get(name)
            answer = interpret(text, call.kind if call and call.tool != "write_stdin" else ToolKind.SHELL)
            answer.has_media = has_media
            if answer.cut and (execution := self._executions.get(name)):
                answer.full_text = execution.output
            self._follow(self._builder.answer(name, answer), answer)

    def report(self, agent: str | None, text: str, is_final: bool) -> None:
        """A subagent's message to this thread."""
        if is_final and (call := self.agents.get(agent or "")):
            self._builder.result(call.id, text, Status.OK)
        else:
            self._builder.text(Voice.REPORT, text)

    def _call(self, call_id: str, tool: str, arguments: Any) -> Call:
        kind = TOOL_KINDS.get(tool, ToolKind.OTHER)
        if polled := argument(arguments, "session_id", "cell_id"):
            self._polled[call_id] = polled
            # Keystrokes for a running program may do anything.
            if tool == "write_stdin" and self._job(polled) and argument(arguments, "chars") in (None, "\x03"):
                kind = ToolKind.BOOKKEEPING
        if kind is ToolKind.SHELL:
            fields = arguments if isinstance(arguments, dict) else {}
            command = command_line(fields.get("cmd") or fields.get("command"))
            if command and not command.startswith(("apply_patch", "applypatch")):
                return self._builder.call(call_id, tool, kind, arguments, command=command)
            kind = ToolKind.EDIT if command else ToolKind.OTHER
        return self._builder.tool_call(call_id, tool, kind, arguments)

    def _job(self, name: str) -> Call | None:
        """A script may print a job's id in words of its own."""
        if name not in self._jobs:
            for event in reversed(self._builder.session.events[-_RECENT_EVENTS:]):
                last = event.results[-1] if isinstance(event, Call) and event.command and event.results else None
                if last and last.call and last.status is Status.UNKNOWN and name in last.text[-80:]:
                    last.status = Status.RUNNING
                    self._jobs[name] = last.call
                    break
        return self._jobs.get(name)

    def _start_script(self, call_id: str, source: str) -> None:
        """Each tool that the script calls is a call of its own."""
        script, calls = Script(source), []
        for number, step in enumerate(script.steps):
            arguments = {**step.arguments, "strings": step.strings}
            calls.append(self._call(f"{call_id}/{number}" if number else call_id, step.tool, arguments))
        if not calls:
            kind = ToolKind.OTHER if "tools" in source else ToolKind.BOOKKEEPING
            calls.append(self._builder.call(call_id, "exec", kind, source))
        self._runs[call_id] = _Run(script, calls, [])

    def _script_output(self, call_id: str, run: _Run, state: str, parts: list[str], has_media: bool) -> None:
        builder = self._builder
        is_wait = run.calls[0].id != call_id
        whole = codex_scripts.printed(parts)
        wait = builder.result(call_id, whole.text, Status.OK, cut=whole.cut) if is_wait else None
        spare = [] if state == "running" else list(run.executions)
        executions = [_take(spare, call.command) for call in run.calls]
        for call, answer in zip(run.calls, run.script.answers(state, parts, executions), strict=True):
            answer.has_media = has_media
            if call.tool == "write_stdin" and answer.status is Status.UNKNOWN:
                self._read_exit(answer, self._polled.get(call.id, ""))
            if wait:
                news = replace(wait, text=answer.text, cut=answer.cut, full_text=answer.full_text)
                builder.progress(call, news, answer.status, answer.exit_code)
            else:
                builder.answer(call.id, answer)
            self._follow(call.results[-1], answer)
        if any(call.tool in ("exec", "exec_command") and call.kind is ToolKind.OTHER for call in run.calls):
            # The script worked out its commands as it ran, so only the client's record names them.
            for number, execution in enumerate(spare):
                name = f"{call_id}/ran-{number}"
                builder.call(name, "exec_command", ToolKind.SHELL, None, command=execution.command)
                builder.answer(name, codex_scripts.executed(execution, whole))

    def _read_exit(self, answer: Answer, job: str) -> None:
        if execution := self._executions.get(job):
            ended = codex_scripts.executed(execution, answer)
            answer.status, answer.exit_code = ended.status, ended.exit_code

    def _follow(self, result: Result, answer: Answer) -> None:
        """Note the job or subagent that a result starts, or pass on its news of one."""
        call = result.call
        if call is None:
            return
        if call.tool == "write_stdin":
            job = self._jobs.get(self._polled.get(call.id, ""))
            client_error = answer.exit_code is None and answer.status in (Status.FAILED, Status.NOT_RUN)
            if job and not client_error:
                self._builder.progress(job, result, answer.status, answer.exit_code)
        elif answer.job:
            self._jobs[answer.job] = call
        elif call.tool == "spawn_agent":
            if agent := argument(_json_object(result.text), "agent_id", "task_name"):
                self.agents[agent] = call
                result.status = Status.RUNNING
        elif call.tool in _AGENT_POLLS and (news := _json_object(result.text)):
            result.voice = Voice.REPORT
            states = news.get("status")
            for agent, state in states.items() if isinstance(states, dict) else ():
                if agent in self.agents and isinstance(state, dict) and "completed" in state:
                    report = replace(result, text="\n".join(strings_in(state)))
                    self._builder.progress(self.agents[agent], report, Status.OK)


def _take(executions: list[Execution], command: str | None) -> Execution | None:
    matches = [number for number, execution in enumerate(executions) if execution.command == command]
    return executions.pop(matches[0]) if matches else None


def _json_object(text: Any) -> dict[str, Any]:
    if isinstance(text, str) and text.startswith("{"):
        with suppress(ValueError):
            return dict(decode_any(text))
    return {}
