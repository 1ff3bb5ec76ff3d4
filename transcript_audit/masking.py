"""Hide credentials in whatever is printed or stored.

Each shape has clues: lower-case strings, one of which any match holds. One pass looks for all clues, and a
line with none never meets a pattern. Every pattern is bounded or possessive, to keep the time linear.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from operator import eq
from typing import NamedTuple

import regex
from ahocorasick_rs import BytesAhoCorasick, Implementation

MASK = "[masked]"
COLOUR_CODE = regex.compile(r"\x1b\[[0-9;:]*+[mK]")
_LONGEST_SECRET = 16_384
_SHORTEST_KNOWN = 6
_LONGEST_COMMAND = 400  # from a program's name to its password
_Match = regex.Match[str]


class _Shape(NamedTuple):
    clues: str  # separated by |
    pattern: str  # masks its group `secret`
    accepts: Callable[[_Match], bool] = lambda _: True
    multiline: bool = False


_WORD_START = r"(?:(?<![A-Za-z0-9])|(?<=\\[nrt]|%[0-9A-F]{2}))"
_PROVIDER_TOKENS = {
    "ghp_|gho_|ghu_|ghs_|ghr_|github_pat_": r"(?:gh[pousr]_[A-Za-z0-9]{12}|github_pat_\w{20})\w*+",
    "glpat-|glrt-|gldt-|glptt-": r"gl(?:pat|rt|dt|ptt)-[\w-]{16,}+(?:\.\w++)*+",
    "sk-": _WORD_START + r"sk-(?:(?:ant|proj|svcacct|admin|or|live|test)-[\w-]{12}|[\w-]{0,20}?[A-Za-z0-9]{16})[\w-]*+",
    "k_live_|k_test_|whsec_": r"(?:[sr]k_(?:live|test)_|whsec_)[A-Za-z0-9]{12,}+",
    "xox|xapp-": r"(?:xox[abceprs]|xapp)-[\w-]{10,}+",
    "akia|asia": _WORD_START + r"A[KS]IA[A-Z0-9]{16}\b",
    "aiza|ya29.|gocspx-": r"(?:AIza|ya29\.|GOCSPX-)[\w-]{20,}+(?:\.[\w-]++)*+",
    "hf_|npm_|gsk_|xai-|pplx-|r8_|dop_v1_|shpat_|lin_api_|sbp_|ntn_|dapi": (
        _WORD_START + r"(?:(?:hf|npm|gsk|r8|dop_v1|shpat|lin_api|sbp|ntn)_|xai-|pplx-|dapi)[A-Za-z0-9]{30,}+"
    ),
    "pypi-age|dckr_pat_|hvs.|age-secret-key-": r"(?:pypi-AgE|dckr_pat_|hvs\.|AGE-SECRET-KEY-)[\w-]{20,}+",
    "sg.": r"\bSG\.[\w-]{20,24}+\.[\w-]{30,}+",
    ":aa": r"(?<=\d{8}:)AA[\w-]{33}\b",  # Telegram
    "hooks.slack.com|/api/webhooks/": r"(?<=hooks\.slack\.com/services/|/api/webhooks/)[\w/-]{24,}+",
    "eyj": _WORD_START + r"(?<![_-])eyJ[\w-]{8,}+(?:\.[\w-]*+){1,4}(?<![.])",  # JSON Web Token
}

_QUOTED = r"""
    \\(?P<quote>["'])(?P<secret>(?:[^\\\n]|\\(?!["']))++)
  | (?P<quote>")(?P<secret>(?:[^"\\\n]|\\.)++)
  | (?P<quote>')(?P<secret>[^'\n]++)
"""
# Punctuation belongs to a bare value unless the value could end there.
_BARE = (
    r"""(?P<secret>(?:[^\s"'`\\&;,)}\x1b\u2000-\U0010ffff]|[&;,)}\\](?![\w-]{1,40}=|[\s&;,)}"'`]|(?<=\\)[nr]|$))++)"""
)
_VALUE = rf"(?:{_QUOTED}|`?{_BARE})"
_SECRET_NAME = r"""(?i:
    (?P<password>pass(?:word|wd|phrase)|(?<=_)(?:pass|pwd)|(?<=;)pwd|(?-i:\bPASS(?==)))
  | secret(?:[_-]?key(?:[_-]base)?)? | token | credentials? | (?<=_)auth | (?<=amz-)signature | (?<=[?&])(?:sig|key)
  | (?:api|access|private|account|auth|signing|encryption|master|license|app)[_-]?key | client-key-data
  | (?-i:(?<=[A-Z]_)KEY)
)"""
# As in API_KEYS and DB_PASSWORD_PROD. TOKEN_URL and its like only say where a secret is.
_SUFFIX = (
    r"(?P<suffix>(?<=[A-Z])(?:S|(?:_[A-Z0-9]{1,20}+){1,3})(?<!_(?:URL|URI|FILE|PATH|DIR|NAME|ID|ENDPOINT|HEADER)))?"
)
_NAME_ENDS = "word|wd|phrase|_pass|secret|token|credential|credentials|_auth|signature|sig|key|base|key-data"
_AFTER_A_NAME = ("=", ":", '"', "'", "\\", "]", " =", " :", "  ", "*", "`", "?", "_", "s=")  # ? is any wide character
_ASSIGNMENT_CLUES = "pass=|" + "|".join(end + after for end in _NAME_ENDS.split("|") for after in _AFTER_A_NAME)
_CODE = r"[A-Za-z_][\w.:]{0,80}[(\[<]|[(\[{]|(?:[A-Za-z_]{1,30}[?!]?\.){1,6}[A-Za-z_]{1,40}\W?$"
_PEM_BREAK = r"(?:\\n|[^A-Za-z]{1,16}?)"  # may hold a line number or a diff's mark
_PEM_LABEL = r"[A-Z0-9\ ]{0,20}PRIVATE\ KEY(?:\ BLOCK)?-----"


def _is_literal(match: _Match) -> bool:
    """Tell a value from a variable, a placeholder or a path that stands for one."""
    stand_in = r"""
        \$[{(] | \$[A-Za-z_]\w*+(?:$|[/:.]) | \{\{ | \#?\{[\w.\[\]]*+\}?$ | %[s(] | %\w++%$ | < | [~.]{1,2}/
      | -- | \[masked | [\W_]++$ | (?i:true|false|null|none|nil|undefined|yes|no)$
    """
    return not _compiled(stand_in).match(match["secret"])


def _looks_random(value: str) -> bool:
    """Letters with digits, or a long run with no word breaks; but not an abbreviated git hash."""
    if _compiled(r"[0-9a-f]{7,12}\W?").fullmatch(value):
        return False
    mixed = r"(?=.{0,200}?[A-Za-z])(?=.{0,200}?\d)\S{6}|[A-Za-z+/]{24}"
    return bool(_compiled(mixed).match(value))


def _is_assigned_secret(match: _Match) -> bool:
    value, name = match["secret"], match["name"]
    is_exported = bool(match["tight"] and match["password"] and name.isupper())  # no code is written that way
    if not _is_literal(match):
        return is_exported and match["quote"] == "'" and value[0] == "$" and value[1:2] not in "{("
    if match["suffix"]:
        return _looks_random(value) and not _compiled(_CODE).match(value)
    if is_exported and value[-1] not in "()]":
        return True
    if name.lower() == "key":  # most keys are not secrets
        return len(value) >= 16 and _looks_random(value)
    if match["quote"]:
        # After `"Password: "`, the quote closes a string instead of opening one.
        is_closing = value[0] in " ,;)" or (match["loose"] and match.string[match.end() :][:1].isspace())
        return not is_closing and (bool(match["password"]) or len(value) >= 6)
    if _compiled(_CODE).match(value):
        return False
    if _looks_random(value):
        return True
    if value.lower().endswith(name.lower()) and not name.isupper():  # token=access_token
        return False
    if match["tight"]:
        return bool(match["password"]) or len(value) >= 6
    return _is_yaml_entry(match)


def _is_yaml_entry(match: _Match) -> bool:
    """A plain word counts only as the whole value of a key that starts its line, and not as a type's name."""
    if not match["loose"] or not (match["password"] or len(match["secret"]) >= 6):
        return False
    type_name = r"(?i:str|string|text|bytes|bool|boolean|int|any|secretstr|required|optional|read|write)|[0-9a-f]{7,12}"
    before = match.string[max(0, match.start() - 80) : match.start()]
    return bool(
        _compiled(r"(?r)(?:^|\n)[^A-Za-z\n]*[\w.-]*\Z").search(before)
        and _compiled(r"[\ \t]{0,40}(?:\r?\n|\#|\Z)").match(match.string, match.end())
        and not _compiled(type_name).fullmatch(match["secret"])
    )


def _is_flag_secret(match: _Match) -> bool:
    """Tell `--password swordfish` from a sentence or a usage line about that flag."""
    value = match["secret"]
    if not _is_literal(match) or value[0] in "-[ ":
        return False
    if match["quote"] or _looks_random(value):
        return True
    about_it = r"(?:flag|option|argument|parameter|string|value|with|when|instead|[a-z]{1,3}|[A-Z_]++)\W?"
    return bool(match["password"]) and not _compiled(about_it).fullmatch(value)


def _is_header_secret(match: _Match) -> bool:
    value = match["secret"]
    return _is_literal(match) and (_looks_random(value) or (bool(match["scheme"]) and len(value) >= 8))


_SHAPES = (
    *(_Shape(clues, f"(?P<secret>{pattern})") for clues, pattern in _PROVIDER_TOKENS.items()),
    _Shape(
        "private key",
        rf"(?s)-----BEGIN{_PEM_LABEL}(?=.{{0,160}}?[A-Za-z0-9+/]{{16}})(?P<secret>(?:[^-]++|-(?!----))++)",
        multiline=True,
    ),
    _Shape(  # a key whose start was cut off
        "private key",
        rf"-----END{_PEM_LABEL}(?<=(?P<secret>(?:[A-Za-z0-9+/]{{40,}}+{_PEM_BREAK})++[A-Za-z0-9+/=]{{0,76}})"
        rf"{_PEM_BREAK}-----END{_PEM_LABEL})",
        multiline=True,
    ),
    _Shape("@", r"""://[^\s:/@"'`]{0,256}+:(?!\d++[/?])(?P<secret>[^\s/"'`]{1,512}|[\w+/=-]{1,128})@""", _is_literal),
    _Shape("@", r"://(?P<secret>[\w-]{20,512}+)(?::x-oauth-basic)?@", lambda match: _looks_random(match["secret"])),
    _Shape(
        "authorization",
        r"""(?i)authorization[\\"'\]]{0,3}\ ?[:=,]\ {0,8}[\\"'`]{0,2}"""
        r"(?P<scheme>(?:bearer|basic|token|bot|digest|negotiate|apikey)\ )?+(?P<secret>[\w.~+/=:-]++)",
        _is_header_secret,
    ),
    _Shape("bearer", r"(?i)\bbearer\ (?P<secret>[\w.~+/=-]{16,}+)", lambda match: _looks_random(match["secret"])),
    _Shape("cookie", r"""(?i)\bcookie["']?:\ ?["']?[\w.-]{1,80}+=(?P<secret>[^\n"']{8,}+)""", _is_literal),
    _Shape(
        _ASSIGNMENT_CLUES,
        rf"""(?P<name>{_SECRET_NAME}){_SUFFIX}[\\"'\]`*]{{0,3}}(?:,\ ?\\?"value\\?")?
        (?:(?P<tight>=)(?![=>\ ]) | \ {{0,40}}(?::=|=>|=(?!=))\ {{0,8}}
        | (?P<loose>[:：])(?!:)(?:\*\*(?=\ ))?[\ \t]{{0,40}}){_VALUE}""",
        _is_assigned_secret,
    ),
    _Shape(
        "-pass|-secret|-token|-credential|-key|-apikey",
        rf"(?<![\w-])--(?:[a-z]{{1,20}}-){{0,4}}{_SECRET_NAME}\ {{1,8}}{_VALUE}",
        _is_flag_secret,
    ),
    _Shape("mysql|mariadb", rf"\b(?:mysql|mariadb)[^\n|;&]{{0,200}}?\ -p{_VALUE}", _is_literal),
    _Shape(
        "sshpass| login |mongo|twine ",
        rf"(?:sshpass|(?:(?:docker|podman|az|registry)\ login|\bmongo(?:sh|dump|restore)?\ |twine)[^\n|;&]{{0,200}}?)"
        rf"(?:\ |(?<=\ ))-p\ ?{_VALUE}",
        _is_literal,
    ),
    _Shape(" set ", rf"config(?:ure)?\ set\ \S{{0,200}}?{_SECRET_NAME}\ {_VALUE}", _is_literal),
    _Shape("secret set ", rf"secret\ set\ [^\n|;&]{{0,200}}?\ (?:-b|--body)[\ =]{_VALUE}", _is_literal),
    _Shape("-stdin", rf"echo\ (?:-n\ )?{_VALUE}[\"']?\ ?\|[^\n|]{{0,200}}?--password-stdin", _is_literal),
    _Shape(" pass:", rf"\ -pass(?:in|out|word)?\ pass:{_VALUE}", _is_literal),
    _Shape(
        "password '|identified by",
        r"(?:PASSWORD|(?i:with\ password|identified\ by))\ '(?P<secret>[^'\n]++)",
        _is_literal,
    ),
    _Shape("machine ", rf"machine\ \S++\ login\ \S++\ password\ {_VALUE}", _is_literal),  # .netrc
    _Shape("word>|secret>|token>|key>", rf"<\w{{0,40}}?{_SECRET_NAME}>(?P<secret>[^<\n]++)</", _is_literal),
    _Shape("curl", r"""\ (?:-b|--cookie)\ ["']?[\w.-]{1,80}+=(?P<secret>[^\s"']{8,}+)""", _is_literal),
    _Shape("redis-cli", rf"redis-cli[^\n|;&]{{0,200}}?\ -a\ {_VALUE}", _is_literal),
    _Shape(
        "curl",
        rf"""\bcurl[^|;&]{{0,{_LONGEST_COMMAND}}}?\s(?:-u\ ?|--user[\ =])["']?[^\s:]{{0,100}}+:{_BARE}""",
        _is_literal,
        multiline=True,
    ),
)
_CLUES = [(clue, number) for number, shape in enumerate(_SHAPES) for clue in shape.clues.split("|")]
_CLUE_FINDER = BytesAhoCorasick([clue.encode() for clue, _ in _CLUES], implementation=Implementation.DFA)


def mask(text: str) -> str:
    """Replace each credential with `[masked]`."""
    spans = _secret_spans(text)
    return _blank_out(text, spans, 0, len(text)) if spans else text


@lru_cache(maxsize=4096)
def names_a_secret(key: str) -> bool:
    return bool(_secret_spans(f'{key}="swordfish"'))


def secrets_in(text: str) -> set[str]:
    return {text[start:end] for start, end in _secret_spans(text)}


def mask_known(text: str, secrets: Collection[str]) -> str:
    """Mask credentials that were seen elsewhere with their names, and stand here bare, whole or cut short."""
    for secret in sorted(secrets, key=len, reverse=True):
        head = secret[:_SHORTEST_KNOWN]
        while len(head) == _SHORTEST_KNOWN and head not in MASK and (start := text.find(head)) >= 0:
            same = sum(1 for _ in takewhile(bool, map(eq, text[start:], secret, strict=False)))
            text = text[:start] + MASK + text[start + same :]
    return text


def masked_pieces(text: str, edges: Sequence[int]) -> list[str]:
    """Return the masked text between each edge and the next. A credential across an edge is masked on both sides."""
    spans = _secret_spans(text)
    return [_blank_out(text, spans, start, end) for start, end in pairwise(edges)]


def excerpt(text: str, start: int = 0, end: int | None = None, limit: int = 240) -> str:
    """Return text[start:end], masked and at most `limit` long. A credential across either edge is masked too."""
    start, wanted_end, _ = slice(start, end).indices(len(text))
    end = min(wanted_end, start + limit * 2)
    left, right = max(0, start - _LONGEST_SECRET), end + _LONGEST_SECRET
    if text.find("PRIVATE KEY", left, right) < 0:  # the only credential of many lines
        left = max(left, text.rfind("\n", left, max(left, start - _LONGEST_COMMAND)) + 1)
        if (line_end := text.find("\n", end, right)) >= 0:
            right = line_end
    window = text[left:right]
    part = _blank_out(window, _secret_spans(window), start - left, end - left).strip()
    return part if len(part) <= limit and end == wanted_end else part[: limit - 1] + "…"


@cache
def _compiled(pattern: str) -> regex.Pattern[str]:
    # ASCII, so that a token straight after a Chinese word still starts a word.
    return regex.compile(pattern, regex.ASCII | regex.VERBOSE)


def _secret_spans(text: str) -> list[tuple[int, int]]:
    if "\x1b" in text and COLOUR_CODE.search(text):
        return _spans_under_colour(text)
    return _plain_spans(text)


def _spans_under_colour(text: str) -> list[tuple[int, int]]:
    """`grep --color` puts codes between a name and its value, and reports drop them."""
    places, removed = [], [0]
    for code in COLOUR_CODE.finditer(text):
        places.append(code.start() - removed[-1])
        removed.append(removed[-1] + len(code[0]))
    return [
        (start + removed[bisect_right(places, start)], end + removed[bisect_left(places, end)])
        for start, end in _plain_spans(COLOUR_CODE.sub("", text))
    ]


def _plain_spans(text: str) -> list[tuple[int, int]]:
    # One byte for each character, so that the offsets are those of the text.
    found = _CLUE_FINDER.find_matches_as_indexes(text.encode("ascii", "replace").lower(), overlapping=True)
    if not found:
        return []
    spans: list[tuple[int, int]] = []
    searched_to = [0] * len(_SHAPES)
    for clue, clue_start, clue_end in found:
        number = _CLUES[clue][1]
        if clue_start < searched_to[number]:
            continue
        start, end = 0, len(text)
        if not _SHAPES[number].multiline:
            start, end = text.rfind("\n", 0, clue_start) + 1, text.find("\n", clue_end) + 1 or end
        spans += _spans_of(_SHAPES[number], text, start, end)
        searched_to[number] = end
    return sorted(spans)


def _spans_of(shape: _Shape, text: str, position: int, end: int) -> Iterator[tuple[int, int]]:
    pattern = _compiled(shape.pattern)
    while match := pattern.search(text, position, end):
        if shape.accepts(match):
            yield match.span("secret")
            position = match.end()
        else:  # code may hold a secret of its own: token=login(password=...)
            position = max(match.start("secret"), match.end() - 100)


def _blank_out(text: str, spans: list[tuple[int, int]], start: int, end: int) -> str:
    parts: list[str] = []
    for secret_start, secret_end in spans:
        if secret_end <= start or secret_start >= end:
            continue
        if secret_start > start or not parts:
            parts += text[start:secret_start], MASK
        start = secret_end
    return "".join(parts) + text[start:end]
