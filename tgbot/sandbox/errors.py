"""The stand-in's refusals have the same shape as the Bot API's. A fault is one that the page's tools menu arranges."""

from dataclasses import dataclass
from http import HTTPStatus

KINDS = ("429", "500", "502", "504", "timeout", "drop")


class ApiError(Exception):
    def __init__(self, status: int, description: str, **parameters: int) -> None:
        super().__init__(description)
        self.status = status
        self.description = description
        self.parameters = parameters


def bad_request(reason: str, **parameters: int) -> ApiError:
    return ApiError(400, f"Bad Request: {reason}", **parameters)


def forbidden(reason: str) -> ApiError:
    return ApiError(403, f"Forbidden: {reason}")


def too_many_requests(seconds: int) -> ApiError:
    return ApiError(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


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
