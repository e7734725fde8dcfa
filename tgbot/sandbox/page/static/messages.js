// The list of bubbles.

import { replyTo } from "./composer.js";
import { $, avatar, el, quote, refill, tinted } from "./dom.js";
import { richText } from "./entities.js";
import { enlarge } from "./overlays.js";
import { openLink, tap } from "./session.js";

const NEAR_BOTTOM = 160;
const SERVICE = {
  new_chat_members: (users) => `${users[0].first_name} теперь в группе`,
  left_chat_member: (user) => `${user.first_name} больше не в группе`,
  migrate_from_chat_id: () => "Группа стала супергруппой",
  forum_topic_created: (topic) => `Создана тема «${topic.name}»`,
  forum_topic_closed: () => "Тема закрыта",
  forum_topic_reopened: () => "Тема снова открыта",
};
const nodes = new Map();

/** Touches only the messages that changed, so open spoilers, selections and presses survive other edits. */
export function showMessages(screen, switched) {
  const list = $("#messages");
  const scroller = $("#scroller");
  const follow = switched || scroller.scrollTop > -NEAR_BOTTOM;
  const present = new Set(switched ? [] : screen.messages.map((message) => message.id));
  for (const [id, node] of nodes) {
    if (present.has(id)) continue;
    node.remove();
    nodes.delete(id);
  }
  screen.messages.forEach((message, index) => {
    if (!nodes.has(message.id)) {
      nodes.set(message.id, messageNode(message, screen));
      list.insertBefore(nodes.get(message.id), list.children[index] ?? null);
    }
    refill(nodes.get(message.id), message, () => (message.service ? notice(message) : contents(message, screen)));
    nodes.get(message.id).dataset.edits = message.edits;
  });
  if (follow) scroller.scrollTop = 0;
}

function messageNode(message, screen) {
  if (message.service) return el("div.service");
  const node = el("div.message");
  node.dataset.id = message.id;
  node.classList.toggle("own", message.sender === screen.user);
  node.classList.toggle("from-bot", message.from_bot);
  node.classList.toggle("ephemeral", message.ephemeral);
  return node;
}

function notice({ service }) {
  return Object.entries(service).map(([kind, value]) => SERVICE[kind]?.(value) ?? "");
}

function contents(message, screen) {
  const signed = screen.chat !== screen.user && message.sender !== screen.user;
  const time = new Date(message.date * 1000).toLocaleTimeString("ru", { hour: "2-digit", minute: "2-digit" });
  const bubble = el(
    "div.bubble",
    {},
    signed && tinted(el("div.sender.clip", {}, message.name), message.sender, message.from_bot),
    message.ephemeral && el("span.only-you", {}, "видно только вам"),
    message.reply && el("div.quote", {}, ...quote(message.reply)),
    message.file && attachment(message.file),
    richText(message.text, message.entities),
    el("span.stamp", {}, time),
  );
  const rows = message.buttons.map((row) => el("div.row", {}, ...row.map((button) => inlineButton(message, button))));
  return [
    signed && avatar(message.sender, message.name, message.from_bot),
    el("div.body", {}, bubble, rows.length && el("div.keyboard", {}, ...rows)),
    el("button.reply-button", { title: "Ответить", ariaLabel: "Ответить", onclick: () => replyTo(message) }, "↩\uFE0E"),
  ].filter(Boolean);
}

function attachment(file) {
  const url = `/page/file/${file.id}`;
  if (file.dimensions) {
    const [width, height] = file.dimensions;
    return el("img.photo", { src: url, width, height, alt: "Изображение", onclick: () => enlarge(url) });
  }
  const size = file.size < 1024 ? `${file.size} Б` : `${Math.round(file.size / 1024).toLocaleString("ru")} КБ`;
  const label = el("span", {}, el("b.clip", {}, file.name), el("small", {}, size));
  return el("a.document", { href: url, download: file.name }, label);
}

function inlineButton(message, button) {
  const node = el("button", { disabled: button.disabled, title: button.text }, button.text);
  if (button.style) node.classList.add(button.style);
  if (button.url) node.classList.add("link");
  node.onclick = async () => {
    if (button.url) return openLink(button.url);
    node.classList.add("waiting");
    await tap(message, button.data);
    node.classList.remove("waiting");
  };
  return node;
}
