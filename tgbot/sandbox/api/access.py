"""These checks decide whether the bot may reach a chat, a topic or one member of a chat."""

from tgbot.sandbox.errors import bad_request, forbidden
from tgbot.sandbox.model import Chat, Json
from tgbot.sandbox.state import TelegramState

EPHEMERAL_WINDOW = 15
STALE_QUERY = "query is too old and response timeout expired or query ID is invalid"


def reach_chat(state: TelegramState, params: Json) -> Chat:
    if "chat_id" not in params:
        raise bad_request("chat_id is empty")
    chat = state.chats.get(params["chat_id"])
    if chat is None:
        raise bad_request("chat not found")
    if chat.migrated_to:
        raise bad_request("group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.migrated_to)
    if chat.bot_status == "kicked":
        raise forbidden("bot was blocked by the user" if chat.private else f"bot was kicked from the {chat.type} chat")
    if chat.bot_status == "left":
        if chat.private:
            raise forbidden("bot can't initiate conversation with a user")
        raise forbidden(f"bot is not a member of the {chat.type} chat")
    return chat


def reach_topic(chat: Chat, thread_id: int | None) -> int | None:
    """Returns the topic that a message goes to. A supergroup with no topics ignores the id."""
    if not thread_id or (chat.type == "supergroup" and not chat.forum):
        return None
    if thread_id not in chat.topics:
        raise bad_request("message thread not found")
    if chat.topics[thread_id].closed and chat.bot_status != "administrator":
        raise bad_request("TOPIC_CLOSED")
    return thread_id


def reach_receiver(state: TelegramState, chat: Chat, wanted: Json) -> tuple[int, int | None]:
    """Returns who gets an ephemeral message, and which message it covers for them."""
    if chat.private:
        raise bad_request("ephemeral messages can be sent only to group chats")
    receiver: int = wanted.get("receiver_user_id", 0)
    if receiver not in chat.members:
        raise bad_request("USER_NOT_PARTICIPANT")
    if "callback_query_id" not in wanted:
        if chat.bot_status != "administrator":
            raise bad_request("CHAT_ADMIN_REQUIRED")
        return receiver, None
    tap = state.live_taps.get(wanted["callback_query_id"])
    window = EPHEMERAL_WINDOW if chat.bot_status != "administrator" else float("inf")
    if not tap or (tap.user_id, tap.message.chat_id) != (receiver, chat.id) or state.clock() - tap.time > window:
        raise bad_request(STALE_QUERY)
    if not wanted.get("replace_callback_query_message"):
        return receiver, None
    if tap.message.ephemeral_for is not None:
        raise bad_request("an ephemeral message can't be replaced, edit it instead")
    return receiver, tap.message.id


def spend_flood_budget(state: TelegramState, chat: Chat, ephemeral: bool) -> None:
    if state.flood_limits:
        state.flood.spend(chat.id, state.clock(), group_budget=not chat.private and not ephemeral)
