"""Rows as an aligned table, as CSV and as JSON. A log's text stays text in each."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any, TextIO

import msgspec
lazy from rich.cells import cell_len

from transcript_audit.reports.safe_text import for_spreadsheet, for_terminal, inert_json, one_line
from transcript_audit.store.querying import Table

_JSON = msgspec.json.Encoder(decimal_format="number")
_WIDEST_PADDING = 80


def aligned_lines(table: Table) -> Iterator[str]:
    head = [one_line(name) for name in table.columns]
    body = [[f"{v:.6g}" if isinstance(v, float) else one_line(_text(v)) for v in row] for row in table.rows]
    widths = [min(max(map(cell_len, column)), _WIDEST_PADDING) for column in zip(head, *body, strict=True)]
    numeric = [any(_is_number(row[index]) for row in table.rows) for index in range(len(head))]
    for row in (head, ["-" * width for width in widths], *body):
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = (gap + cell if right else cell + gap for cell, gap, right in zip(row, gaps, numeric, strict=True))
        yield "  ".join(cells).rstrip()


def write_csv(columns: Sequence[str], rows: Iterable[Sequence[Any]], stream: TextIO) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(map(_csv_cell, columns))
    writer.writerows(map(_csv_cell, row) for row in rows)


def json_array(table: Table) -> bytes:
    records = (inert_json(_JSON.encode(record).decode()) for record in table.records())
    return f"[{',\n '.join(records)}]\n".encode()


def _csv_cell(value: Any) -> Any:
    return value if value is None or _is_number(value) else for_spreadsheet(for_terminal(_text(value)))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float, Decimal)


def _text(value: Any) -> str:
    if isinstance(value, bool | list | tuple | dict):
        return _JSON.encode(value).decode()
    return "" if value is None else str(value)
