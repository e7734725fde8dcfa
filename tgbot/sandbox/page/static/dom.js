// Text only ever enters the page as text nodes, so nothing a user or the bot writes can become markup.

export const $ = (selector) => document.querySelector(selector);

/** An element from "tag.class.class", its properties and its children; falsy children are left out. */
export function el(spec, properties = {}, ...children) {
  const [tag, ...classes] = spec.split(".");
  const node = Object.assign(document.createElement(tag), properties);
  node.classList.add(...classes);
  node.append(...children.filter(Boolean));
  return node;
}

const HUES = ["#e17076", "#eda86c", "#a695e7", "#7bc862", "#6ec9cb", "#65aadd", "#ee7aae", "#c2b355"];

export function tinted(node, id, isBot) {
  node.style.setProperty("--hue", isBot ? "var(--accent)" : HUES[Math.abs(id) % HUES.length]);
  return node;
}

export function avatar(id, name, isBot) {
  return isBot ? el("span.avatar.bot") : tinted(el("span.avatar", { ariaHidden: "true" }, [...name][0]), id);
}

export function quote({ name, text }) {
  return [el("b.clip", {}, name), el("span.clip", {}, text || "Вложение")];
}

/** Rebuild a node only when its data changes: replacing a button between press and release loses the click. */
export function refill(node, data, build) {
  const key = JSON.stringify(data);
  if (node.builtFrom === key) return;
  node.builtFrom = key;
  node.replaceChildren(...build());
}
