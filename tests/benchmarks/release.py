"""The released code, for rows that are measured against it."""

import subprocess
from pathlib import Path

import click

COMMIT = "5fb450a"
ROOT = Path(__file__).parents[2]


def extract(folder, commit=COMMIT):
    try:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        raise click.ClickException(
            f"git cannot find commit {commit} here; it takes a full clone (`git fetch --unshallow`)"
        ) from error
    folder.mkdir()
    subprocess.run(["tar", "-x"], cwd=folder, input=archive, check=True)
    return folder
