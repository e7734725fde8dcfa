"""A fault is a failure of an API call that a test, or the page's tools menu, arranges in advance."""

from dataclasses import dataclass
from http import HTTPStatus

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
        if self.kind.isdecimal():
            return ApiError(int(self.kind), HTTPStatus(int(self.kind)).phrase)
        return ApiError(0, self.kind)


def take_fault(faults: list[Fault], method: str, chat_id: object) -> Fault | None:
    for index, fault in enumerate(faults):
        if fault.matches(method, chat_id):
            fault.times -= 1
            if fault.times <= 0:
                del faults[index]
            return fault
    return None
