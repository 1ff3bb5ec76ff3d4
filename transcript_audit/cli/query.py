"""`query` and `export`: get rows out of the store."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from transcript_audit.cli.options import Database
lazy from transcript_audit.reports.safe_text import one_line
lazy from transcript_audit.store import exporting, querying, tabular


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


class FileFormat(StrEnum):
    PARQUET = "parquet"
    CSV = "csv"


def query(
    sql: Annotated[str, typer.Argument(metavar="SQL", help="A SELECT in DuckDB's dialect. Try SHOW TABLES.")],
    db: Database = None,
    format: Annotated[Format, typer.Option(help="How to print the rows.")] = Format.TABLE,
) -> None:
    """Ask the store a question in SQL. It cannot change the store or reach a file."""
    table = querying.query(sql, db)
    if format is Format.JSON:
        sys.stdout.buffer.write(tabular.json_array(table))
    elif format is Format.CSV:
        tabular.write_csv(table.columns, table.rows, sys.stdout)
    else:
        print("\n".join(tabular.aligned_lines(table)))


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder for the files.")],
    db: Database = None,
    format: Annotated[FileFormat, typer.Option(help="The kind of file.")] = FileFormat.PARQUET,
    table: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this table or view. May be repeated.")
    ] = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace files that are there.")] = False,
) -> None:
    """Write each table of the store to a Parquet or CSV file."""
    for file in exporting.export(folder, db, format=format.value, tables=table or (), overwrite=overwrite):
        print(one_line(str(file)))
