"""This is the `silence` command. A subcommand imports what it needs only when it runs: aiogram alone takes seconds."""

import sqlite3
from typing import Any

import click

from tgbot.cli.authoring import check, new, schema
from tgbot.cli.database import backup, restore, stats, tables, verify
from tgbot.cli.doctor import doctor
from tgbot.cli.serving import run, sandbox
from tgbot.cli.simulation import graph, simulate
from tgbot.runtime.errors import OperatorError


class _OneLineErrors(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (OperatorError, click.UsageError, sqlite3.Error) as error:
            message = error.format_message() if isinstance(error, click.UsageError) else str(error)
            failure = click.ClickException(message)
            failure.exit_code = getattr(error, "status", None) or getattr(error, "exit_code", 1)  # type: ignore[misc]
            raise failure from None


_COMMANDS = [run, doctor, sandbox, check, simulate, graph, new, schema, stats, verify, tables, backup, restore]


@click.group(cls=_OneLineErrors, commands=_COMMANDS)
@click.version_option(package_name="silence-of-deep-space", prog_name="silence")
def main() -> None:
    """Silence of deep space: a salvage RPG for Telegram."""
