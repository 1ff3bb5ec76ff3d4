"""Find the program behind `sudo`, `uv run`, `npx`, `python -m` and their like."""

import regex

# Each wrapper's options that take a value, and how many operands come before the wrapped command.
_WRAPPERS: dict[str, tuple[str, int]] = {
    "sudo": ("-u -g", 0),
    "env": ("-u -C", 0),
    "time": ("", 0),
    "nice": ("-n", 0),
    "nohup": ("", 0),
    "exec": ("", 0),
    "stdbuf": ("", 0),
    "timeout": ("-k -s", 1),
    "gtimeout": ("-k -s", 1),
    "xvfb-run": ("", 0),
    "rtk proxy": ("", 0),
    "rtk": ("", 0),
    "wsl": ("-d -u --cd", 0),
    "npx": ("-p --package", 0),
    "bunx": ("-p", 0),
    "uvx": ("--from --with --python -p", 0),
    "uv run": ("--with --python -p --project --directory --extra --group --package", 0),
    "poetry run": ("", 0),
    "pipenv run": ("", 0),
    "pdm run": ("", 0),
    "conda run": ("-n --name -p --prefix --cwd", 0),
    "micromamba run": ("-n --name -p --prefix", 0),
    "mise exec": ("", 0),
    "mise x": ("", 0),
    "npm exec": ("", 0),
    "pnpm exec": ("", 0),
    "pnpm dlx": ("", 0),
    "yarn exec": ("", 0),
    "bun x": ("", 0),
    "bundle exec": ("", 0),
    "docker exec": ("-e -u -w", 1),
    "docker compose exec": ("-e -u -w", 1),
    "docker compose run": ("-e -u -w -v", 1),
}
_FIRST_WORDS = frozenset(name.split()[0] for name in _WRAPPERS)
_PYTHON = regex.compile(r"python[\d.]*|py")
_GIT_VALUE_OPTIONS = ("-C", "-c", "--git-dir", "--work-tree")


def program_name(word: str) -> str:
    return word.replace("\\", "/").rpartition("/")[2].removesuffix(".exe")


def unwrap(words: list[str]) -> tuple[list[str], tuple[str, ...]]:
    """Return the wrapped command's words, and the wrappers that were taken off."""
    wrappers: tuple[str, ...] = ()
    while len(words) > 1:
        name = program_name(words[0])
        if words[1] == "-m" and len(words) > 2 and _PYTHON.fullmatch(name):
            words, wrappers = words[2:], (*wrappers, "python -m")
            continue
        if name not in _FIRST_WORDS:
            break
        spellings = (" ".join([name, *words[1:length]]) for length in (3, 2, 1))
        wrapper = next((spelling for spelling in spellings if spelling in _WRAPPERS), None)
        if wrapper is None or not (rest := _after_options(words[wrapper.count(" ") + 1 :], wrapper)):
            break
        words, wrappers = rest, (*wrappers, wrapper)
    return words, wrappers


def without_git_options(args: list[str]) -> tuple[list[str], str | None]:
    """Return the arguments from the subcommand on, and the folder that `-C` names."""
    directory = None
    while len(args) > 1 and args[0].startswith("-"):
        if args[0] == "-C":
            directory = args[1]
        args = args[2:] if args[0] in _GIT_VALUE_OPTIONS else args[1:]
    return args, directory


def _after_options(words: list[str], wrapper: str) -> list[str]:
    value_options, operands = _WRAPPERS[wrapper]
    if wrapper.startswith("mise") and "--" in words:
        return words[words.index("--") + 1 :]
    position = 0
    while position < len(words):
        word = words[position]
        if word in value_options.split():
            position += 1
        elif not word.startswith("-") and "=" not in word:
            if not operands:
                break
            operands -= 1
        position += 1
    return words[position:]
