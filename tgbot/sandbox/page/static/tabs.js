// The header's tabs: users, chats and a forum's topics.

import { $, avatar, el, refill } from "./dom.js";
import { session, watch } from "./session.js";

const MEMBERS = { one: "участник", few: "участника", many: "участников" };
const plural = new Intl.PluralRules("ru");

/** Badges change in place: rebuilding a tab when a message arrives would lose a click in progress. */
function showRow(row, kind, items, currentId, label, choose) {
  const withoutBadges = items.map(({ unread, ...rest }) => rest);
  refill(row, withoutBadges, () =>
    items.map((item) => {
      const node = el("button", { onclick: () => choose(item.id) }, ...label(item), el("span.badge"));
      node.dataset[kind] = item.id;
      return node;
    }),
  );
  items.forEach(({ id, unread }, index) => {
    const node = row.children[index];
    const count = id === currentId ? 0 : unread;
    node.ariaCurrent = String(id === currentId);
    Object.assign(node.lastChild, { hidden: !count, textContent: count || "" });
  });
}

function userLabel({ id, name }) {
  return [avatar(id, name), el("span.clip", {}, name)];
}

function chatLabel(chat) {
  const group = chat.forum ? "с темами" : `${chat.members} ${MEMBERS[plural.select(chat.members)]}`;
  const kind = chat.private ? "бот · личный чат" : group;
  return [el("b.clip", {}, chat.title), el("small.clip", {}, kind)];
}

function topicLabel({ name, closed }) {
  return [el("span.clip", { title: name }, closed && "🔒 ", name)];
}

/** Stay in the group and its topic, or go to the other person's own private chat. */
function chooseUser(id) {
  const { user, chat } = session.screen;
  watch(id, chat === user ? id : chat);
}

function chooseTopic(id) {
  const { user, chat } = session.screen;
  watch(user, chat, id);
}

export function showTabs({ user, chat, topic, users, chats, topics }, switched) {
  $("#forum").hidden = !topics.length;
  showRow($("#users"), "user", users, user, userLabel, chooseUser);
  showRow($("#chats"), "chat", chats, chat, chatLabel, (id) => watch(session.screen.user, id));
  showRow($("#topics"), "topic", topics, topic, topicLabel, chooseTopic);
  if (switched) $('#topics [aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}
