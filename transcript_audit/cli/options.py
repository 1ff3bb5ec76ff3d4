"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

LogPaths = Annotated[
    list[Path],
    typer.Argument(metavar="PATH...", help="Log files, folders to search, or - for standard input."),
]
RuleFolders = Annotated[
    list[Path] | None,
    typer.Option("--rules", metavar="DIR", help="A folder of your own grammars. May be repeated."),
]
Database = Annotated[
    Path | None,
    typer.Option("--db", metavar="FILE", help="The store. By default, the one in your data folder."),
]
RepositoryFolder = Annotated[
    Path | None,
    typer.Option("--repo", metavar="DIR", help="Settle claims about git against this repository. Only reads it."),
]
Notes = Annotated[bool, typer.Option("--notes", help="Show notes too.")]
