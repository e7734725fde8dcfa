"""What a prompt has made of typed text is carried out here. A feature registers the kinds of answer that it adds."""

from functools import singledispatch

from markupsafe import escape

from tgbot.delivery import panels
from tgbot.handlers.table_user import TableUser
from tgbot.tables.committer import Typed
from tgbot.ui import routes, story
from tgbot.ui.registry import Answer, GoTo, ShowResults, Submit
from tgbot.ui.routes import Route


@singledispatch
def carry_out(answer: Answer, user: TableUser, route: Route, typed: str) -> None:
    """Acts on the answer that the prompt at `route` has made of the `typed` text."""
    raise NotImplementedError(answer)


def show(user: TableUser, route: Route, notice: str = "") -> None:
    if user.table.is_group:
        user.open_private_panel(route, notice)
    else:
        user.services.cards.repost(user.table, None if route == routes.Card() else route, notice)


def _may_speak(user: TableUser) -> bool:
    """A player's words count against their share of the group's messages, even if they were typed in private."""
    return user.may_post() and (user.is_gm or not user.table.is_group or user.allow_extra())


@carry_out.register
def _submit(answer: Submit, user: TableUser, route: Route, typed: str) -> None:
    action = answer.action
    if action.has_text and action.notifies and not _may_speak(user):
        show(user, route, user.ui().html("message.too_many_posts"))
        return
    user.attempt(
        action,
        lambda entries: show(user, answer.then, story.told(user.ui(), entries) or answer.confirmation),
        lambda reason: show(user, route, escape(user.refusal(reason))),
        Typed(typed, answer.picture) if action.has_text else None,
    )


@carry_out.register
def _go_to(answer: GoTo, user: TableUser, *_: object) -> None:
    show(user, answer.route, answer.notice)


@carry_out.register
def _show_results(answer: ShowResults, user: TableUser, route: Route, _: str) -> None:
    user.services.panels.open_private(user.id, panels.render(user.table, user.ui(), answer.screen, route))
