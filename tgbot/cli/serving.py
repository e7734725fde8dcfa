"""`silence run` starts the bot, and `silence sandbox` starts it against the local stand-in for Telegram."""

import asyncio
import logging
import tempfile
from pathlib import Path

import click

from tgbot.cli.authoring import language_option
from tgbot.runtime import memory
from tgbot.runtime.errors import OperatorError

log = logging.getLogger(__name__)


def _address(listen: str) -> tuple[str, int]:
    host, _, port = listen.rpartition(":")
    if not (port.isdecimal() and int(port) < 65536):
        raise OperatorError("--listen must look like 127.0.0.1:8080.", status=2)
    return host.strip("[]") or "127.0.0.1", int(port)


@click.command()
@click.option("--webhook", metavar="URL", help="Take updates at this public address instead of polling.")
@click.option(
    "--listen", metavar="HOST:PORT", default="127.0.0.1:8080", show_default=True, help="Where the webhook listens."
)
@click.option("--or-sandbox", is_flag=True, help="With no BOT_TOKEN, start the sandbox instead of failing.")
@click.pass_context
def run(context: click.Context, webhook: str | None, listen: str, or_sandbox: bool) -> None:
    """Run the bot."""
    with memory.importing():
        from tgbot.settings import ignored_names, load_settings

    settings = load_settings()
    if ignored := ignored_names():
        click.echo(f"Ignored in .env: {', '.join(ignored)}. Check the spelling against .env.example.", err=True)
    if or_sandbox and settings.bot_token is None:
        context.invoke(sandbox)
        return
    token, address = settings.token(), _address(listen)
    proxy = settings.proxy()
    with memory.importing():
        from tgbot import app
        from tgbot.handlers import intake
        from tgbot.runtime.logs import set_up_logging

    def announce(username: str) -> None:
        log.info("Running as @%s%s", username, f" through {proxy}" if proxy else "")

    set_up_logging(token)
    hook = intake.Webhook(webhook, *address) if webhook else None
    asyncio.run(app.serve(settings, announce, hook))


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8765, or any free one]")
@click.option("--scenario", "path", type=click.Path(path_type=Path), help="Play this file instead of the bundled ones.")
@language_option
def sandbox(port: int | None, path: Path | None, language: str) -> None:
    """Play in the browser, with no token and no network."""
    import scenarios
    from engine.content import Content
    from tgbot.runtime.logs import set_up_logging
    from tgbot.settings import data_folder, load_settings

    settings, content = load_settings(), scenarios.bundled()
    if path:
        report = scenarios.read_scenario_file(path)
        if report.scenario is None:
            for fault in report.faults:
                click.echo(fault.format(language))
            raise SystemExit(1)
        content = Content(station=content.station, scenarios={chapter.id: chapter for chapter in report.chapters})

    from tgbot.sandbox.launch import run_sandbox

    set_up_logging(level=logging.WARNING)
    with tempfile.TemporaryDirectory() as scratch:
        # Made-up people must not end up in a live bot's database by default, and a draft starts afresh each time.
        if settings.bot_token or "silence_db" not in settings.model_fields_set:
            database = (Path(scratch) if path else data_folder()) / "sandbox.db"
            settings = settings.model_copy(update={"silence_db": database})
        asyncio.run(
            run_sandbox(settings, content, port, lambda url: click.echo(f"The sandbox is at {url} (Ctrl+C stops it)"))
        )
