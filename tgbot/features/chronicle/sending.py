"""The map goes out as a picture, or in words where none can be sent, and the chronicle as one file or several."""

from collections.abc import Hashable
from functools import partial
from typing import Any, NamedTuple

from aiogram.methods import SendDocument, SendMessage, SendPhoto
from aiogram.types import EphemeralMessageParameters

from locales import locale
from tgbot.delivery import markup, places
from tgbot.delivery.attachments import Attachment, AttachmentJob, is_forbidden, numbered
from tgbot.delivery.workshop import read_in_slices
from tgbot.features.chronicle import screens
from tgbot.pictures.station.chart import Chart, compartments
from tgbot.pictures.station.picture import draw_aside
from tgbot.services import Services
from tgbot.tables.table import Table
from tgbot.telegram import text
from tgbot.ui import summary
from tgbot.ui.context import Context
from tgbot.ui.elements import lines, paragraphs
from tgbot.ui.operations import SendChronicle
from tgbot.ui.parts import roster

MAP_LINK = "map"
"""This stands in place of a route in the link that brings a group's map to the private chat."""
PARTS_AT_ONCE = 3
"""One request brings this many files of a chronicle. The last of them has a button for more, so no chat is flooded."""


class OnlyFor(NamedTuple):
    """A map may be meant for only one person in a group, who is named here with their tap."""

    user_id: int
    query_id: str | None
    """The id is None after a link, and where the server has no ephemeral messages."""


class _Way(NamedTuple):
    """A message can get to its reader this way."""

    address: dict[str, Any]
    destination: Hashable
    heading: str = ""


def _ways(table: Table, chat_id: int, only_for: OnlyFor | None) -> list[_Way]:
    """Lists the ways to try, in order. What is `only_for` someone goes as an ephemeral message, or else in private."""
    address = places.address(table, chat_id)
    if only_for is None:
        return [_Way(address, chat_id)]
    user_id, query_id = only_for
    private = _Way({"chat_id": user_id}, user_id, locale(table.language).html("message.at_table", title=table.title))
    if query_id is None:
        return [private]
    hidden = EphemeralMessageParameters(receiver_user_id=user_id, callback_query_id=query_id)
    return [_Way(address | {"ephemeral_message_parameters": hidden}, (chat_id, user_id)), private]


class _Map(NamedTuple):
    chart: Chart
    caption: str
    as_text: str


def _gather_map(ui: Context) -> _Map | None:
    if (chart := summary.chart(ui)) is None:
        return None
    caption = lines(ui.html("map.caption"), roster.status(ui) if ui.view.trip else None)
    return _Map(chart, caption, text.fit(_map_as_text(ui, chart), text.MESSAGE_LIMIT - 200))


def _map_as_text(ui: Context, chart: Chart) -> str:
    rooms = compartments(chart)
    listed = [
        ui.html(
            "attachments.room",
            number=each.number,
            room=each.room,
            parent=rooms[each.room.parent].number if each.number else None,
            marks=[chart.legend[key] for key, _ in each.marks] + [chart.legend["blocked"]] * each.room.blocked,
            party=each.party,
        )
        for each in rooms
    ]
    return lines(ui.html("attachments.heading", title=chart.title, subtitle=chart.subtitle), *listed)


def send_map(services: Services, table: Table, chat_id: int, asker: int, only_for: OnlyFor | None = None) -> None:
    """A map that is `only_for` someone never goes to the whole group, as a picture or in words."""

    async def build() -> Attachment | None:
        async with services.workshop.pictures:
            found = await services.workshop.read(table, _gather_map)
            return found and Attachment("map.png", await draw_aside(found.chart), found.caption, found.as_text)

    async def send(built: Attachment) -> bool:
        error = None
        for way in _ways(table, chat_id, only_for):
            caption = text.fit(paragraphs(way.heading, built.caption), text.CAPTION_LIMIT)
            photo = SendPhoto(photo=built.input_file(), caption=caption, **way.address)
            if (failure := await services.attachments.upload(photo, way.destination)) is None:
                return True
            error = error or failure
        why = locale(table.language).html("attachments.no_map", forbidden=error and is_forbidden(error))
        await say(paragraphs(why, built.as_text))
        return False

    async def say(html: str) -> None:
        for way in _ways(table, chat_id, only_for):
            message = SendMessage(text=text.fit(paragraphs(way.heading, html), text.MESSAGE_LIMIT), **way.address)
            if await services.telegram.try_send(message, way.destination):
                return
        if only_for:
            await _invite(services, table, only_for.user_id)

    job = AttachmentJob(build, send, lambda: say(locale(table.language).html("toast.no_trip")))
    services.attachments.queue(
        ("map", table.id, chat_id, only_for and only_for.user_id), ("picture", asker), table, job
    )


async def _invite(services: Services, table: Table, user_id: int) -> None:
    """Posts a link in the group that opens the private chat and brings the map there."""
    if table.erased or (member := table.member(user_id)) is None:
        return
    words = services.contexts.for_card(table).words
    keys = markup.link_button(
        words.plain("button.open_private"), services.telegram.server.link(f"t{table.id}-{MAP_LINK}")
    )
    html = words.html("attachments.come_for_map", mention=words.mention(member.seat))
    invitation = SendMessage(text=html, **places.address(table))
    await services.telegram.try_send(markup.attach(invitation, keys), table.chat_id)


def send_chronicle(services: Services, table: Table, chat_id: int, asker: int, asked: SendChronicle) -> None:
    async def say(key: str, **values: object) -> None:
        await services.attachments.say(
            table, chat_id, services.telegram.words(table.language, chat_id).html(key, **values)
        )

    async def send(built: Attachment) -> bool:
        document = SendDocument(**places.address(table, chat_id), document=built.input_file(), caption=built.caption)
        if error := await services.attachments.upload(markup.attach(document, built.keys), chat_id):
            await say("attachments.no_chronicle", forbidden=is_forbidden(error))
        return error is None

    job = AttachmentJob(partial(build_part, services, table, asked), send, partial(say, "toast.no_trip"))
    services.attachments.queue(("chronicle", table.id, chat_id), ("file", asker), table, job)


async def build_part(services: Services, table: Table, asked: SendChronicle) -> Attachment | None:
    # Every file is of the same expedition, even if the next one has begun by then.
    up_to, opening = asked.up_to or table.serial, None
    if asked.part == 1:
        tally = summary.Tally()
        await read_in_slices(services.contexts.for_card(table).records.trip_moves(up_to), tally.add)
        async with services.workshop.pictures:
            if (chart := await services.workshop.read(table, lambda ui: summary.chart(ui, up_to))) is None:
                return None
            opening = screens.Opening(tally, await draw_aside(chart))

    def write(ui: Context) -> Attachment | None:
        if (part := screens.part(ui, up_to, asked.part, (asked.seq, asked.index), opening)) is None:
            return None
        built = Attachment(numbered(ui.plain("message.chronicle_file"), part.number, "html"), part.html, part.caption)
        if part.rest is None:
            return built
        rest = SendChronicle(up_to, asked.part + 1, *part.rest)
        if asked.part % PARTS_AT_ONCE:
            return built._replace(build_next=partial(build_part, services, table, rest))
        return built._replace(keys=markup.operation_button(ui.plain("attachments.next_parts"), rest, table.id))

    async with services.workshop.files:
        return await services.workshop.read(table, write)
