"""Run a user's SQL, which can change nothing and reach no file."""

from typing import Any

from msgspec import Struct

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
    import duckdb

    with database.reading(db) as connection:
        connection.execute("SET TimeZone = 'UTC'")
        try:
            statements = connection.extract_statements(storable(sql))
            # A read-only connection still lets COPY overwrite the store's own file. PIVOT starts with a CREATE.
            kinds = [statement.type for statement in statements]
            if kinds[-1:] != [duckdb.StatementType.SELECT] or any(k.name not in ("SELECT", "CREATE") for k in kinds):
                raise StoreError("the store is read-only here: give a SELECT")
            answer = connection.sql(storable(sql)).select("*")  # which makes the names distinct
            # Python needs pytz for a zoned time, such as now().
            zoned = [str(kind) == "TIMESTAMP WITH TIME ZONE" for kind in answer.types]
            plain = ", ".join(f"#{number}{'::TIMESTAMP' * is_zoned}" for number, is_zoned in enumerate(zoned, 1))
            return Table(answer.columns, answer.select(plain).fetchall())
        except duckdb.Error as error:
            raise StoreError(database.cause_of(error)) from error
