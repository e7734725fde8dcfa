// Toasts, alerts and the photo viewer.

import { $ } from "./dom.js";

let toastTimer;

export function toast(text) {
  clearTimeout(toastTimer);
  Object.assign($("#toast"), { textContent: text, hidden: !text });
  if (text) toastTimer = setTimeout(toast, 2500 + 30 * text.length, "");
}

export function showAlert(text) {
  $("#alert p").textContent = text;
  $("#alert").showModal();
}

export function enlarge(source) {
  $("#viewer img").src = source;
  $("#viewer").showModal();
}

$("#alert button").onclick = () => $("#alert").close();
$("#viewer").onclick = () => $("#viewer").close();
