"""`silence tables` lists the tables, and attaches a detached one."""

import json
from contextlib import closing

import click

from tgbot.cli.database import database_path, read_migrated
from tgbot.runtime.errors import OperatorError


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
