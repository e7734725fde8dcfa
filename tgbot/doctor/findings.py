"""A finding is what one check has found, with the cure for it."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    name: str
    status: Literal["ok", "warning", "failed", "skipped"]
    message: str
    cure: str = ""
    exit_status: int = 0


def ok(name: str, message: str) -> Finding:
    return Finding(name, "ok", message)


def warning(name: str, message: str, cure: str) -> Finding:
    """A warning is a fault with which the bot can still run."""
    return Finding(name, "warning", message, cure)


def failed(name: str, message: str, cure: str = "", exit_status: int = 1) -> Finding:
    return Finding(name, "failed", message, cure, exit_status)


def skipped(name: str) -> Finding:
    return Finding(name, "skipped", "An earlier check has failed.")
