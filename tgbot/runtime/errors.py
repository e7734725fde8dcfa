"""These errors and exit statuses are for the operator to read."""

BAD_SETTING = 2
TAKEN = 3
"""Another instance has the database or the token. Like a bad setting, a restart will not cure it."""


class OperatorError(Exception):
    """Its message is one line that names the cause and, where it can, the cure."""

    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status
