"""These commands serve the database. `silence stats`, `verify`, `tables` and `backup` only read, and so work beside a
running bot. `restore` and `tables attach` need it stopped."""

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


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@click.pass_context
def tables(context: click.Context, as_json: bool) -> None:
    """List the tables, or attach a detached one to a chat again."""
    if context.invoked_subcommand:
        return
    with read_migrated() as store:
        rows = store.tables.summaries()
    if as_json:
        click.echo(json.dumps([row._asdict() for row in rows]))
        return
    click.echo(f"{'Table':>6}  {'Chat':>15}  {'Topic':>6}  {'Status':<9} {'Actions':>7}  Title")
    for row in rows:
        chat, status = row.chat_id or row.detached_from or "?", "detached" if row.chat_id is None else row.reach
        title = "".join(filter(str.isprintable, row.title))
        click.echo(f"{row.id:>6}  {chat:>15}  {row.thread_id or '':>6}  {status:<9} {row.actions:>7}  {title}".rstrip())


@tables.command()
@click.argument("table", type=int)
@click.option("--chat", type=click.IntRange(-(2**63), 2**63 - 1), metavar="ID", help="[default: where it was]")
@click.option(
    "--topic",
    type=click.IntRange(-(2**31), 2**31),
    metavar="ID",
    help="As `silence tables` lists it. [default: where it was]",
)
def attach(table: int, chat: int | None, topic: int | None) -> None:
    """Attach a detached TABLE to a chat. The bot must be stopped."""
    from tgbot.storage import Store
    from tgbot.tables import attaching

    path = database_path()
    if not path.is_file():
        raise OperatorError(f"There is no database at {path}. Check SILENCE_DB.")
    with closing(Store.for_writing(path)) as store:
        chat, displaced = attaching.attach(store, table, chat, topic)
    swapped = f" Table {displaced}, which was there, is now detached." if displaced else ""
    click.echo(f"Table {table} is attached to chat {chat}.{swapped}")
