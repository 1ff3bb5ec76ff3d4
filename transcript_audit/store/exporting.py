"""Write tables and views to Parquet or CSV files."""

import os
import tempfile
from collections.abc import Sequence
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal

from transcript_audit.store import database
from transcript_audit.store.database import StoreError, StorePath
from transcript_audit.store.tabular import write_csv


def export(
    folder: str | os.PathLike[str],
    db: StorePath = None,
    *,
    format: Literal["parquet", "csv"] = "parquet",
    tables: Sequence[str] = (),
    overwrite: bool = False,
) -> list[Path]:
    """Write one file for each of `tables`, which may name views; by default, for every table. Returns the files."""
    folder = Path(folder).absolute()
    with database.reading(db, other_files=True) as connection:
        kinds = dict(connection.execute("SELECT table_name, table_type FROM information_schema.tables").fetchall())
        names = tables or sorted(name for name, kind in kinds.items() if kind != "VIEW")
        files = {name: folder / f"{name}.{format}" for name in names}
        for name, file in files.items():
            if name not in kinds:
                raise StoreError(f"no table or view is called {name!r}; there are: {', '.join(sorted(kinds))}")
            if file.exists() and not overwrite:
                raise StoreError(f"{file}: already exists; choose another folder, or give --overwrite")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export.", dir=folder) as drafts:
            for name, file in files.items():
                draft = Path(drafts, file.name)
                if format == "parquet":
                    connection.table(name).write_parquet(str(draft), compression="zstd")
                else:
                    columns = [column[0] for column in connection.execute("FROM query_table(?)", [name]).description]
                    rows = chain.from_iterable(iter(partial(connection.fetchmany, 10_000), []))
                    with draft.open("w", encoding="utf-8", newline="") as stream:
                        write_csv(columns, rows, stream)
                draft.chmod(0o600)
                draft.replace(file)
    return list(files.values())
