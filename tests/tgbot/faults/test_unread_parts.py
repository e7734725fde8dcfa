"""What the bot does not read in an update or in an answer can neither break it nor slow it down."""

import gc
import random
import sys

import pytest

from tests.support.trouble import assert_up_to_date
from tests.support.world import ANYA, GROUP, button, world
from tests.tgbot.gm.crew import station
from tgbot.sandbox.api.methods import METHODS
from tgbot.telegram.incoming import read_update

STYLES = ("bold", "italic", "underline", "spoiler", "url", "strikethrough")
UNREAD = ("rich_message", "poll", "quote", "forward_origin", "pinned_message", "reply_markup", "from_the_future")


@pytest.fixture
async def w(tmp_path):
    async with world(tmp_path, content=station()) as made:
        yield made


def styled(depth):
    text = "слово"
    for level in range(depth):
        text = {"type": STYLES[level % len(STYLES)], "text": text, "url": "https://example.org"}
    return {"blocks": [{"type": "paragraph", "text": text}]}


def junk(rng, depth):
    if not depth:
        return rng.choice([None, True, -1, 2**70, 0.5, "", "слово", [], {}])
    deeper = junk(rng, depth - 1)
    return rng.choice([[deeper, junk(rng, 0)], {"type": rng.choice(STYLES), "text": deeper}, styled(depth)])


def littered(rng, node, depth):
    """The same JSON with unread fields, of the given depth, in every object."""
    if not isinstance(node, dict):
        return node
    extra = {name: junk(rng, depth) for name in rng.sample(UNREAD, 3)}
    return {name: littered(rng, child, depth) for name, child in node.items()} | extra


def litter_updates(w, rng):
    push = w.tg.updates.push

    def push_littered(kind, payload):
        push(kind, littered(rng, payload, rng.randint(0, 16)))
        w.tg.updates.allowed = []
        push(rng.choice(["channel_post", "poll", "from_the_future"]), junk(rng, 16))

    w.tg.updates.push = push_littered


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
async def test_a_game_goes_on_among_unknown_fields_kinds_and_replies_to_them(w, seed):
    rng = random.Random(seed)
    litter_updates(w, rng)
    await w.solo()
    await w.party()
    for chat in (ANYA, GROUP) * 4:
        quoted = rng.choice(w.tg.messages(chat)).id
        await w.say(ANYA, chat, rng.choice(["/play", "/roll 2", "/help", "привет"]), reply_to=quoted)
        await w.press(w.table(chat).user_at(w.table(chat).view().waiting_for[0]), w.card(chat), "")
    w.tg.block_bot(ANYA)
    await w.settle()
    assert w.table(ANYA).reach == "shut"
    assert_up_to_date(w, GROUP)
    w.assert_sound()


def calls_to_read(bot, raw):
    count = 0

    def note(*_):
        nonlocal count
        count += 1

    # A collection would run other tests' finalisers, and those would be counted.
    gc.disable()
    sys.setprofile(note)
    try:
        return read_update(bot, raw).model_dump(exclude_unset=True), count
    finally:
        sys.setprofile(None)
        gc.enable()


async def test_what_is_ignored_adds_no_work_and_never_reaches_aiogram(w):
    await w.solo()
    card, bot = w.card(ANYA), w.services.telegram.bot
    w.tg.say(ANYA, ANYA, "привет", reply_to=card.id)
    w.tg.tap(ANYA, card, button(card, "Меню").data)
    for body in [update.body for update in w.tg.updates.pending]:
        for node in (body.get("message"), body.get("callback_query", {}).get("message")):
            (node or {})["rich_message"] = styled(1)
        calls_to_read(bot, body)  # The first reading fills caches.
        plain = calls_to_read(bot, body)
        for depth in range(17):
            read, calls = calls_to_read(bot, littered(random.Random(depth), body, depth))
            # Its `rich_message` was littered too, so nothing of it can have been read.
            assert read == plain[0] and calls <= plain[1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda sent: (
            sent | {"reply_to_message": {"poll": {"id": "old"}, "rich_message": {"blocks": [{"type": "new"}]}}}
        ),
        lambda sent: {"message_id": sent["message_id"], "chat": "new"},
        lambda sent: True,
    ],
    ids=["unknown parts", "only an id", "no message"],
)
async def test_a_send_that_succeeded_is_not_repeated_whatever_its_result_holds(w, monkeypatch, spoil):
    send = METHODS["sendMessage"]
    monkeypatch.setitem(METHODS, "sendMessage", lambda *arguments: spoil(send(*arguments)))
    await w.say(ANYA, GROUP, "/play")
    await w.advance(600)
    assert len(w.messages(GROUP)) == 1


async def test_a_pin_leaves_the_solo_card_alone_and_a_voice_message_brings_it_back(w):
    await w.solo()
    card = w.card(ANYA)
    bare = {name: it for name, it in w.tg.wire(card).items() if name in ("message_id", "date", "chat")}
    bare["from"] = w.tg.find_user(ANYA)
    w.tg.updates.push("message", bare | {"pinned_message": w.tg.wire(card)})
    await w.settle()
    assert w.card(ANYA) is card
    w.tg.updates.push("message", bare | {"voice": {"duration": 3}})
    await w.settle()
    assert w.card(ANYA).id > card.id
