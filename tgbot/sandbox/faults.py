"""Failures that a test, or the page's tools menu, orders in advance."""

from dataclasses import dataclass

from tgbot.sandbox.errors import ApiError, too_many_requests

KINDS = ("429", "500", "502", "504", "timeout", "drop")


@dataclass(slots=True)
class Fault:
    kind: str
    method: str | None
    chat_id: int | None
    times: int
    retry_after: int
    after: bool

    def matches(self, method: str, chat_id: object) -> bool:
        # The ever-running long poll would use up a fault meant for "the next call", so it has to be named.
        named = self.method.lower() == method.lower() if self.method else method != "getUpdates"
        return named and self.chat_id in (None, chat_id)

    def error(self) -> ApiError:
        if self.kind == "429":
            return too_many_requests(self.retry_after)
        if self.kind == "500":
            return ApiError(500, "Internal Server Error")
        if self.kind == "502":
            return ApiError(502, "Bad Gateway")
        if self.kind == "504":
            return ApiError(504, "Gateway Timeout")
        return ApiError(0, self.kind)


def take_fault(faults: list[Fault], method: str, chat_id: object) -> Fault | None:
    for index, fault in enumerate(faults):
        if fault.matches(method, chat_id):
            fault.times -= 1
            if fault.times <= 0:
                del faults[index]
            return fault
    return None
