"""Errors that the operator reads."""


class OperatorError(Exception):
    """One line that names the cause and, where it can, the cure."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
