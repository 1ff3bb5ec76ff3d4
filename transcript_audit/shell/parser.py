"""Parse a command line with tree-sitter.

The tree is read as a flat run of commands and operators, because tree-sitter groups `a && b 2>&1 | tail`
as `(a && b) | tail`.
"""

from functools import cache, lru_cache

import regex
import tree_sitter_bash
from tree_sitter import Language, Node, Parser

from transcript_audit.shell.model import Command, Script
from transcript_audit.shell.wrappers import program_name, unwrap, without_git_options

_LONGEST_LINE = 20_000  # bytes without here-documents; anything longer is left unparsed
_DEEPEST = 100
_HEREDOC = regex.compile(r"""(?<!<)<<-?[ \t]*\\?(['"]?)([A-Za-z_][\w-]*)\1([^\n]*)""")
_SHELLS = frozenset({"bash", "sh", "zsh", "dash"})
_BRANCHING = frozenset(
    {"for_statement", "c_style_for_statement", "while_statement", "if_statement", "case_statement"}
    | {"function_definition", "negated_command"}
)
_GROUPS = frozenset({"subshell", "compound_statement"})


@cache
def _parser() -> Parser:
    return Parser(Language(tree_sitter_bash.language()))


@lru_cache(maxsize=4096)
def parse(line: str) -> Script:
    walk = _Walk()
    walk.source(line)
    return walk.script


def _without_heredocs(line: str) -> str:
    """Drop here-documents: they are data, and tree-sitter fails on `<<EOF 2>&1 | tail`."""
    kept, position = [], 0
    while opening := _HEREDOC.search(line, position):
        end = opening.end()
        while (end := line.find("\n", end) + 1) and not _closes(line, end, opening[2]):
            pass
        if not end:
            break
        kept += [line[position : opening.start()], opening[3]]
        position = line.index(opening[2], end) + len(opening[2])
    return "".join(kept) + line[position:]


def _closes(line: str, start: int, delimiter: str) -> bool:
    return line[start : start + len(delimiter) + 16].partition("\n")[0].strip().rstrip(')"') == delimiter


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


class _Walk:
    def __init__(self) -> None:
        self.script = Script([])
        self._operator = ";"
        self._directory: str | None = None
        self._latest: list[Command] = []  # what a pipe or a redirect applies to: a command, or a group's commands
        self._upstream: list[Command] = []
        self._captured = self._conditional = self._depth = 0

    def source(self, line: str) -> None:
        data = (_without_heredocs(line) if "<<" in line else line).encode(errors="replace")
        if len(data) > _LONGEST_LINE:
            self.script.understood = False
            return
        root = _parser().parse(data).root_node
        self.script.understood &= not root.has_error
        self._visit(root)

    def _visit(self, node: Node) -> None:
        kind = node.type
        if kind == "command":
            self._command(node)
        elif kind in ("&&", "||", "|"):
            self._operator = kind
        elif kind == "|&":
            self._operator = "|"
            self._redirect_latest("2", "&1")
        elif kind == "&":
            for command in (*self._upstream, *self._latest):
                command.background = True
        elif kind == "file_redirect":
            self._redirect(node)
        elif kind == "command_substitution":
            self._substitution(node)
        elif node.child_count:
            self._children(node)

    def _children(self, node: Node) -> None:
        if self._depth > _DEEPEST:
            self.script.understood = False
            return
        kind, first = node.type, len(self.script.commands)
        self._depth += 1
        self._conditional += kind in _BRANCHING
        for child in node.children:
            self._visit(child)
        self._conditional -= kind in _BRANCHING
        self._depth -= 1
        if kind in _GROUPS or kind in _BRANCHING:
            self._latest = self.script.commands[first:]

    def _substitution(self, node: Node) -> None:
        outer = self._operator, self._latest, self._upstream
        self._operator = ";"
        self._captured += 1
        self._children(node)
        self._captured -= 1
        self._operator, self._latest, self._upstream = outer

    def _word(self, node: Node) -> str:
        kind, text = node.type, _text(node)
        if kind == "raw_string":
            return text[1:-1]
        if kind in ("concatenation", "command_name") and ("'" in text or '"' in text):
            return "".join(self._word(child) for child in node.children)
        if "$(" in text or "`" in text:
            self._visit(node)
        return text[1:-1].replace('\\"', '"') if kind == "string" else text

    def _command(self, node: Node) -> None:
        words, redirects, expands = [], [], False
        for child in node.children:
            kind = child.type
            if kind == "file_redirect":
                redirects.append(child)
            elif kind == "variable_assignment":
                self._visit(child)
            elif kind != "herestring_redirect":
                words.append(word := self._word(child))
                if kind != "raw_string" and not expands:
                    expands = "$" in word or "`" in word or (kind != "string" and any(c in word for c in "*?{["))
        words, wrappers = unwrap(words)
        if not words:
            return
        if (script := _inline_script(words)) is not None and self._depth < _DEEPEST:
            first = len(self.script.commands)
            self.source(script)
            self._latest = self.script.commands[first:]
        else:
            self._add(words, wrappers, expands)
        for redirect in redirects:
            self._redirect(redirect)

    def _add(self, words: list[str], wrappers: tuple[str, ...], expands: bool) -> None:
        is_script = "/" in words[0] and "bin/" not in words[0]
        command = Command(program_name(words[0]), words[1:], wrappers, is_script, expands, self._directory)
        command.captured, command.conditional = bool(self._captured), bool(self._conditional)
        if command.program == "git":
            command.args, directory = without_git_options(command.args)
            command.directory = directory or command.directory
        elif command.program == "cd" and command.args:
            self._directory = command.args[-1]
        elif command.program == "set":
            self.script.pipefail |= "pipefail" in command.args
            self.script.errexit |= command.has_flag("-e")
        if self._operator == "|":
            command.piped_in = True
            self._upstream = list(dict.fromkeys([*self._upstream, *self._latest]))
            for source in self._upstream:
                source.filters.append(command)
        else:
            command.after, self._upstream = self._operator, []
        self.script.commands.append(command)
        self._operator, self._latest = ";", [command]

    def _redirect(self, node: Node) -> None:
        parts = node.children
        descriptor = _text(parts.pop(0)) if parts[0].type == "file_descriptor" else "1"
        if len(parts) < 2:
            return
        operator, target = parts[0].type, self._word(parts[1])
        if self._latest:  # tree-sitter puts the arguments that follow a redirect inside it
            self._latest[-1].args += [self._word(part) for part in parts[2:]]
        if operator.startswith("&>"):
            self._redirect_latest("1", target)
            self._redirect_latest("2", target)
        elif operator == ">&":
            if (descriptor, target) == ("2", "1"):
                self._redirect_latest("2", "&1")
        elif operator.startswith(">"):
            self._redirect_latest(descriptor, target)

    def _redirect_latest(self, descriptor: str, target: str) -> None:
        for command in self._latest:
            if descriptor == "1":
                command.stdout_to = target
            elif descriptor == "2":
                command.stderr_to = command.stdout_to or target if target == "&1" else target


def _inline_script(words: list[str]) -> str | None:
    """Return the script of `bash -c SCRIPT`."""
    if program_name(words[0]) not in _SHELLS:
        return None
    for position, word in enumerate(words[1:-1], 1):
        if word.startswith("-") and not word.startswith("--") and word.endswith("c"):
            return words[position + 1]
    return None
