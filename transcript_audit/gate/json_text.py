"""Change one value in JSON text, and keep the rest as it was typed: comments, spacing and line ends."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import regex

Steps = Sequence[str | int]  # the keys and indexes that lead to a value

_COMMENT = regex.compile(r'"(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|//[^\r\n]*|/\*.*?\*/', regex.DOTALL)
_GAP = regex.compile(r"[\s,:]*")
_MARGIN = regex.compile(r"\n([ \t]+)\S")
_DECODER = json.JSONDecoder()


class _Item(NamedTuple):
    key: str | int
    start: int  # of its key, if it has one
    value_start: int
    end: int


class JsonText:
    def __init__(self, text: str) -> None:
        """Raises ValueError if `text` is not JSON, comments aside."""
        self.text = text
        self._plain = _blank_comments(text)
        self.value = json.loads(self._plain)

    def with_value(self, steps: Steps, value: Any) -> JsonText:
        """Replace the value at `steps`, or add it at the end of its object or list."""
        opening, items, closing = self._container(steps[:-1])
        if item := _find(items, steps[-1]):
            return JsonText(self.text[: item.value_start] + json.dumps(value) + self.text[item.end :])
        newline = "\r\n" if "\r\n" in self.text else "\n"
        indent = found[1] if (found := _MARGIN.search(self._plain)) else "  "
        outer = newline + indent * (len(steps) - 1)
        key = f"{json.dumps(steps[-1])}: " if isinstance(steps[-1], str) else ""
        added = f"\n{key}{json.dumps(value, indent=indent)}".replace("\n", outer + indent)
        end = items[-1].end if items else opening + 1
        comments = self.text[end:closing].rstrip()
        tail = self.text[end + len(comments) : closing] or ("" if items else outer)
        return JsonText(self.text[:end] + "," * bool(items) + comments + added + tail + self.text[closing:])

    def without(self, steps: Steps) -> JsonText:
        _, items, _ = self._container(steps[:-1])
        item = _find(items, steps[-1])
        assert item
        before, after = self.text[: item.start], self.text[item.end :]
        if item is not items[-1]:
            comma = self._plain.index(",", item.end) - item.end
            after = after[:comma] + after[comma + 1 :]
        elif len(items) > 1:
            comma = self._plain.rindex(",", 0, item.start)
            before = before[:comma] + before[comma + 1 :]
        kept = before.rstrip()
        follows_comment = _blank_comments(kept)[-1].isspace()
        if follows_comment and not after.lstrip(" \t").startswith(("\r", "\n")):
            kept = before  # or the comment would swallow what follows
        return JsonText(kept + after)

    def _container(self, steps: Steps) -> tuple[int, list[_Item], int]:
        """Return where an object or list opens, its items, and where it closes."""
        opening = self._skip(0)
        items, closing = self._items(opening)
        for step in steps:
            item = _find(items, step)
            assert item
            opening = item.value_start
            items, closing = self._items(opening)
        return opening, items, closing

    def _items(self, opening: int) -> tuple[list[_Item], int]:
        items: list[_Item] = []
        position = self._skip(opening + 1)
        while self._plain[position] not in "]}":
            key, start = len(items), position
            if self._plain[opening] == "{":
                key, position = _DECODER.raw_decode(self._plain, position)
            value_start = self._skip(position)
            _, end = _DECODER.raw_decode(self._plain, value_start)
            items.append(_Item(key, start, value_start, end))
            position = self._skip(end)
        return items, position

    def _skip(self, position: int) -> int:
        gap = _GAP.match(self._plain, position)
        return gap.end() if gap else position


def _blank_comments(text: str) -> str:
    return _COMMENT.sub(lambda comment: regex.sub(r"[^\r\n]", " ", comment[0]), text)


def _find(items: list[_Item], key: str | int) -> _Item | None:
    return next((item for item in reversed(items) if item.key == key), None)  # of a repeated key, the last counts
