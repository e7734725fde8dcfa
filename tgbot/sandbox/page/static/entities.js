// A message's text and entities as DOM. Offsets are in UTF-16 units, as JavaScript's own are.

import { el } from "./dom.js";
import { now, openLink, sendCommand } from "./session.js";

const PLAIN = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  mention: "span.mention",
  text_mention: "span.mention",
};
const BLOCKS = ["pre", "blockquote", "expandable_blockquote"];
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
// As in Telegram, a countdown is in the reader's own language.
const relative = new Intl.RelativeTimeFormat();

export function richText(text, entities) {
  const queue = [...entities]; // ordered by offset, outer ones first
  function fill(parent, position, end) {
    while (queue.length && queue[0].offset < end) {
      const entity = queue.shift();
      const start = Math.max(entity.offset, position);
      const stop = Math.max(start, Math.min(entity.offset + entity.length, end));
      const node = fill(nodeFor(entity, text.slice(start, stop)), start, stop);
      if (node.moment) tick(node);
      parent.append(text.slice(position, start), node);
      // A block ends its own line.
      position = stop + (BLOCKS.includes(entity.type) && text[stop] === "\n" ? 1 : 0);
    }
    parent.append(text.slice(position, end));
    return parent;
  }
  return fill(el("span.text"), 0, text.length);
}

function nodeFor(entity, content) {
  switch (entity.type) {
    case "spoiler":
      return el("span.spoiler", { onclick: (event) => event.currentTarget.classList.add("open") });
    case "expandable_blockquote":
      return el("blockquote.expandable", { onclick: (event) => event.currentTarget.classList.toggle("open") });
    case "bot_command":
      return link(content, () => sendCommand(content));
    case "url":
    case "text_link":
      return link(entity.url ?? content, () => openLink(entity.url ?? content));
    case "date_time":
      return el("time", { moment: entity });
    default:
      return el(PLAIN[entity.type] ?? "span");
  }
}

export function link(title, action) {
  const onclick = (event) => {
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  return el("a", { href: "#", title, onclick });
}

function tick(node) {
  const { unix_time: unix, date_time_format: format } = node.moment;
  if (!format) return;
  if (format === "r") {
    const left = Math.round(unix - now());
    const [unit, size] = UNITS.find(([, seconds]) => Math.abs(left) >= seconds) ?? UNITS.at(-1);
    node.textContent = left ? relative.format(Math.trunc(left / size), unit) : "сейчас";
    return;
  }
  node.textContent = new Date(unix * 1000).toLocaleString("ru", {
    ...(/w/.test(format) && { weekday: "long" }),
    ...(/d/i.test(format) && { day: "numeric", month: /D/.test(format) ? "long" : "numeric", year: "numeric" }),
    ...(/t/i.test(format) && { hour: "2-digit", minute: "2-digit" }),
    ...(/T/.test(format) && { second: "2-digit" }),
  });
}

setInterval(() => document.querySelectorAll("time").forEach(tick), 1000);
