"""A player opens their hero's sheet, and gives or clears a name, a biography and a portrait."""

from engine.actions import Refused
from engine.events import Who
from tgbot.features.hero.screens import personas
from tgbot.features.hero.screens.personas import PARTS, ClearPersona, SavePersona, ShowDossier, name_fault
from tgbot.features.hero.sending import send_dossier
from tgbot.handlers import answers
from tgbot.handlers.commands import ChatCommand, command
from tgbot.handlers.messages import reply
from tgbot.handlers.operations import carry_out
from tgbot.handlers.table_user import TableUser
from tgbot.handlers.tap import Tap
from tgbot.telegram import text
from tgbot.ui import names, routes
from tgbot.ui.records import PersonaPart


def save_persona(user: TableUser, who: Who, part: PersonaPart, value: str) -> None:
    user.services.store.personas.put(user.table.id, part, who.uid, who.seat, user.seat, value)
    _redraw(user, who.uid, who.seat)


def _redraw(user: TableUser, uid: int, seat: int) -> None:
    """Redraws every table that the hero has been at, since they all read the same record."""
    services = user.services
    for table in services.registry.get_many(services.store.personas.tables_of((user.table.id, uid, seat))):
        services.reword(table)


@command("hero", follows_daily=True)
def on_hero(call: ChatCommand) -> None:
    call.open_screen("hero", routes.Hero())


@command("name", follows_daily=True)
def on_name(call: ChatCommand) -> None:
    user, typed = call.user, text.tidy(call.args)
    if user is None:
        call.say("message.anonymous_words")
    elif (hero := user.view().own_hero) is None:
        call.refuse("no_hero")
    elif not typed:
        call.open_screen("set_name", routes.Describe(PARTS.index("name")))
    elif fault := name_fault(call.ui(), hero.who, typed):
        reply(call.services, call.message, fault)
    elif not call.table.is_group:
        save_persona(user, hero.who, "name", names.tidy(typed))
        call.services.cards.repost(call.table)
    elif call.allow_extra():
        save_persona(user, hero.who, "name", names.tidy(typed))
        call.say("persona.named", who=hero.who)


@answers.carry_out.register
def on_typed(answer: SavePersona, user: TableUser, *_: object) -> None:
    save_persona(user, answer.who, answer.part, answer.value)
    answers.show(user, answer.then)


@carry_out.register
def on_clear(operation: ClearPersona, tap: Tap) -> str:
    user, ui = tap.user, tap.user.ui()
    if operation.part >= len(PARTS) or not personas.may_clear(ui, operation.seat):
        raise Refused("not_host")
    tap.services.store.personas.remove(tap.table.id, PARTS[operation.part], operation.uid, operation.seat, by=user.seat)
    _redraw(user, operation.uid, operation.seat)
    tap.show(routes.Dossier() if ui.view.own_hero and ui.view.own_hero.uid == operation.uid else routes.Personas())
    return ui.plain("toast.done")


@carry_out.register
def on_dossier(_: ShowDossier, tap: Tap) -> str:
    if (hero := tap.user.view().own_hero) is None:
        raise Refused("stale")
    send_dossier(tap.services, tap.table, hero.uid, tap.user.id)
    return tap.user.ui().plain("toast.sending")
