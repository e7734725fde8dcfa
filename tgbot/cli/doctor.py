"""`silence doctor` prints what the checks of `tgbot.doctor` find."""

import asyncio
import json

import click


@click.command()
@click.option(
    "--chat", "chat_id", type=int, metavar="ID", help="Also send, edit and delete each kind of message in this chat."
)
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
def doctor(chat_id: int | None, as_json: bool) -> None:
    """Check the set-up, and say how to cure what is wrong."""
    from tgbot.doctor.checks import examine
    from tgbot.doctor.findings import Finding
    from tgbot.runtime.clock import Clock

    findings: list[Finding] = []

    async def check() -> None:
        async for found in examine(chat_id, Clock()):
            findings.append(found)
            if not as_json:
                click.echo(f"{found.status:<8} {found.name:<13} {found.message} {found.cure}".rstrip())

    asyncio.run(check())
    status = max(found.exit_status for found in findings)
    if as_json:
        checks = [{key: getattr(found, key) for key in ("name", "status", "message", "cure")} for found in findings]
        click.echo(json.dumps({"ok": not status, "checks": checks}))
    if status:
        raise SystemExit(status)
