"""A fault is a failure of an API call that the page's tools menu arranges in advance."""

from dataclasses import dataclass
from http import HTTPStatus

from tgbot.sandbox.errors import ApiError, too_many_requests

KINDS = ("429", "500", "502", "504", "timeout", "drop")


@dataclass
class Fault:
    kind: str
    retry_after: int

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"a fault is one of {', '.join(KINDS)}, not {self.kind!r}")

    def error(self) -> ApiError:
        if self.kind == "429":
            return too_many_requests(self.retry_after)
        if self.kind.isdecimal():
            return ApiError(int(self.kind), HTTPStatus(int(self.kind)).phrase)
        return ApiError(0, self.kind)
