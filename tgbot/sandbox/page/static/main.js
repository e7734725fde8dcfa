// The entry point: the switches for user and chat, and one redraw per screen that arrives.

import { showComposer } from "./composer.js";
import { $, avatar, el, refill } from "./dom.js";
import { link } from "./entities.js";
import { showMessages } from "./messages.js";
import { toast } from "./overlays.js";
import { sendCommand, session, watch } from "./session.js";
import { showTools } from "./tools.js";

const MEMBERS = { one: "участник", few: "участника", many: "участников" };
const plural = new Intl.PluralRules("ru");

function tab(kind, item, current, onclick, ...label) {
  const badge = item.unread && !current && el("span.badge", {}, String(item.unread));
  const node = el("button", { onclick, ariaCurrent: String(current) }, ...label, badge);
  node.dataset[kind] = item.id;
  return node;
}

function showSwitches({ user, chat, users, chats }) {
  refill($("#users"), [user, chat, users], () =>
    users.map((each) => {
      // Stay in the group, or go to the other person's own private chat.
      const choose = () => watch(each.id, chat === user ? each.id : chat);
      return tab("user", each, each.id === user, choose, each.name);
    }),
  );
  refill($("#chats"), [user, chat, chats], () =>
    chats.map((each) => {
      const kind = each.private ? "бот · личный чат" : `${each.members} ${MEMBERS[plural.select(each.members)]}`;
      const about = el("span.about", {}, el("b.clip", {}, each.title), el("small.clip", {}, kind));
      const picture = avatar(each.id, each.title, each.private);
      return tab("chat", each, each.id === chat, () => watch(user, each.id), picture, about);
    }),
  );
}

function showHint({ user, chat, bot, messages }) {
  $("#empty").hidden = messages.length > 0;
  refill($("#empty"), [user === chat, bot], () => {
    if (user === chat) {
      return [el("b", {}, "Что умеет этот бот?"), bot.about || "Нажмите «Старт», чтобы начать игру."];
    }
    const play = link("/play", () => sendCommand("/play"));
    play.append("/play");
    return [el("b", {}, "Здесь пока тихо"), "Отправьте ", play, ", чтобы собрать отряд. Игроки переключаются вверху."];
  });
}

session.onScreen = (screen, switched) => {
  if (switched) toast("");
  showSwitches(screen);
  showMessages(screen, switched);
  showHint(screen);
  showComposer(screen, switched);
  showTools(screen);
};

const address = new URLSearchParams(location.search);
const wanted = (name) => address.get(name)?.match(/^-?\d{1,16}$/)?.[0] ?? "";
watch(wanted("user"), wanted("chat"));
