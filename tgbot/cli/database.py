"""`silence stats`, `verify` and `backup` only read, and so work beside a running bot. `restore` needs it stopped."""

import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tgbot.runtime.errors import OperatorError

if TYPE_CHECKING:
    from tgbot.storage import Store


def database_path() -> Path:
    from tgbot.settings import load_settings

    return load_settings().silence_db


def _open() -> "Store":
    from tgbot.storage import Store

    return Store.for_reading(database_path())


def read_migrated() -> "closing[Store]":
    return closing(_open().migrated())


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
def stats(as_json: bool) -> None:
    """Count tables, actions, deaths and expeditions."""
    with closing(_open()) as store:
        counts = store.stats()
    if as_json:
        click.echo(json.dumps(counts))
        return
    expeditions = ", ".join(f"{count} {ending}" for ending, count in counts.pop("expeditions").items())
    for name, value in (counts | {"expeditions": expeditions}).items():
        click.echo(f"{name.capitalize():<12} {value}")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="For scripts; it also counts the moves replayed.")
def verify(as_json: bool) -> None:
    """Check the database, and replay every log against its snapshot."""
    from tgbot.tables.audit import audit

    with read_migrated() as store:
        result = audit(store)
    for fault in result.faults:
        click.echo(fault, err=True)
    older = f", {result.opened_only} from older rules opened but not replayed" if result.opened_only else ""
    summary = f"Tables: {result.replayed} replayed and matching{older}. Faults: {len(result.faults)}."
    click.echo(json.dumps(result._asdict()) if as_json else summary)
    if result.faults:
        raise SystemExit(1)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Write a consistent copy of the database to FILE."""
    live = database_path().resolve()
    if str(file.resolve()) in {f"{live}{suffix}" for suffix in ("", "-wal", "-shm", ".lock")}:
        raise OperatorError(f"{file} is the live database; name another file.", status=2)
    with closing(_open()) as store:
        store.back_up(file)
    click.echo(f"Wrote {file}")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Replace the database with the backup in FILE. The bot must be stopped."""
    from tgbot.storage.store import SET_ASIDE_DAYS, Store

    live = database_path().resolve()
    if file.resolve() == live:
        raise OperatorError(f"{file} is the live database; name a backup.", status=2)
    with closing(Store.for_reading(file)) as copy:
        kept = copy.restore_to(live)
    click.echo(f"Restored {live}" + (f"; the database it replaces is in {kept}" if kept else ""))
    if kept:
        click.echo(f"The bot deletes that folder after {SET_ASIDE_DAYS} days. To keep it longer, move it.", err=True)
