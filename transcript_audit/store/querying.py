"""Run a user's SQL, which can change nothing and reach no file."""

from typing import Any

from msgspec import Struct
lazy import duckdb

from transcript_audit.store import database
from transcript_audit.store.database import StoreError, StorePath
from transcript_audit.store.keys import storable


class Table(Struct):
    columns: list[str]
    rows: list[tuple[Any, ...]]

    def records(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


def query(sql: str, db: StorePath = None) -> Table:
    """Return the rows of a SELECT. They are all fetched at once, since a scan cannot write while we read."""
    with database.reading(db) as connection:
        connection.execute("SET TimeZone = 'UTC'")
        try:
            # A read-only connection still lets COPY overwrite the store's own file.
            if [part.type for part in connection.extract_statements(storable(sql))] != [duckdb.StatementType.SELECT]:
                raise StoreError("a query must be one SELECT: it cannot change the store or write a file")
            answer = connection.sql(storable(sql)).select("*")  # which makes the names distinct
            # Python needs pytz for a zoned time, such as now().
            zoned = [str(kind) == "TIMESTAMP WITH TIME ZONE" for kind in answer.types]
            plain = ", ".join(f"#{number}{'::TIMESTAMP' * is_zoned}" for number, is_zoned in enumerate(zoned, 1))
            return Table(answer.columns, answer.select(plain).fetchall())
        except duckdb.Error as error:
            raise StoreError(database.cause_of(error)) from error
