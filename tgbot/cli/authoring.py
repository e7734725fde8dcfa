"""`silence check`, `new` and `schema` serve a scenario's author."""

import json
import re
from pathlib import Path

import click

from tgbot.runtime.errors import OperatorError


def _known_language(_context: click.Context, _option: click.Parameter, code: str) -> str:
    """Reads `EN` and `en-GB` as `en`, and says so when it falls back to Russian."""
    import locales

    language = re.split("[-_]", code.lower())[0]
    if language not in locales.languages():
        known = ", ".join(locales.languages())
        # Whoever asks for a third language may read either of the two.
        for each in ("ru", "en"):
            click.echo(locales.locale(each).plain("checker.no_language", code=code, known=known), err=True)
    return language


language_option = click.option(
    "--language", metavar="CODE", default="ru", show_default=True, callback=_known_language, help="ru or en."
)


def _print_json(value: object, indent: int | None = None) -> None:
    """Prints bytes, so that the JSON is UTF-8 also where redirected output is not, as on Windows."""
    click.echo(json.dumps(value, ensure_ascii=False, indent=indent).encode(errors="replace"))


@click.command()
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="For scripts.")
@language_option
def check(path: Path | None, as_json: bool, language: str) -> None:
    """Check a scenario file, or all bundled content."""
    import locales
    import scenarios

    report = scenarios.check_path(path) if path else scenarios.check_bundled()
    errors = [fault.format(language) for fault in report.faults]
    words = locales.locale(language)
    if path is None:
        untranslated = ((code, key) for code in locales.languages() for key in locales.missing_keys(code))
        errors += [f"locales/{code}:1: {words.plain('checker.untranslated', key=key)}" for code, key in untranslated]
    if as_json:
        warnings = [warning.format(language) for warning in report.warnings]
        _print_json({"errors": errors, "warnings": warnings, "counts": report.counts})
    else:
        warnings = [
            words.plain("checker.warning", file=warning.file, line=warning.line, message=warning.message(language))
            for warning in report.warnings
        ]
        verdict = words.plain("checker.verdict", errors=len(errors), counts=report.counts)
        if report.warnings:
            verdict += " " + words.plain("checker.warnings", warnings=len(report.warnings))
        click.echo("\n".join([*errors, *warnings, verdict]))
    if errors:
        raise SystemExit(1)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@language_option
def new(file: Path, language: str) -> None:
    """Write a small, commented, playable scenario to FILE."""
    import locales
    import scenarios

    words = locales.locale(language)
    try:
        with file.open("x", encoding="utf-8") as output:
            output.write(scenarios.template(language))
    except FileExistsError:
        raise OperatorError(words.plain("checker.exists", file=file)) from None
    except OSError as error:
        raise OperatorError(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(words.plain("checker.written", file=file))


@click.command()
def schema() -> None:
    """Print the scenario format's JSON Schema, for an editor."""
    import scenarios

    _print_json(scenarios.json_schema(), indent=2)
