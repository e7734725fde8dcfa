"""`python -m tests.benchmarks`: the performance table as Markdown."""

import asyncio
import gc
import signal
import sys

import click

from tests.benchmarks import report, suite


@click.command()
@click.argument("rows", nargs=-1, type=click.Choice(suite.ROWS))
@click.option("--quick", is_flag=True, help="Smaller and noisier.")
def main(rows, quick):
    """Measure the given rows, or all of them in about half an hour."""
    if sys.platform != "linux":
        raise click.ClickException("The benchmarks read /proc, so they need Linux.")
    # As Ctrl+C does, so that the bots are stopped too.
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # The stand-in shares this process, and its pauses would count against the bots.
    gc.freeze()
    gc.set_threshold(50_000)

    def tell(names):
        click.echo(f"Measuring {', '.join(names)}…", err=True)

    click.echo(
        report.markdown(asyncio.run(suite.measure(suite.QUICK if quick else suite.FULL, rows or suite.ROWS, tell)))
    )


main()
