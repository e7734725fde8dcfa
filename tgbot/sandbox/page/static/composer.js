// The bottom of the screen: typing, replies, the command menu, uploads and START.

import { $, el, quote, refill } from "./dom.js";
import { toast } from "./overlays.js";
import { author, currentChat, currentTopic, send, sendCommand, session } from "./session.js";

const MAX_UPLOAD = 32 << 20; // above what a bot may download, so that its refusal can be tried
const MAX_CAPTION = 1024;
const PHOTO_NAME = /\.(png|jpe?g|webp)$/i;
const input = $("#input");
let replying = null;
let menuOpen = false;

export function showComposer(screen, switched) {
  const fresh = screen.chat === screen.user && !screen.messages.length;
  $("#start").hidden = !fresh;
  const closed = Boolean(currentTopic(screen)?.closed) && !currentChat(screen).admin;
  $("#closed").hidden = !closed;
  $("#composer").hidden = fresh || closed;
  $("#phone").classList.toggle("read-only", closed);
  $("#menu").hidden = !screen.commands.length;
  if (switched || closed) menuOpen = false;
  if (switched || closed || !screen.messages.some((message) => message.id === replying?.id)) replyTo(null);
  showCommands();
}

export function replyTo(message) {
  replying = message;
  $("#reply").hidden = !message;
  if (!message) return;
  $("#reply .quote").replaceChildren(...quote(message));
  input.focus();
}

/** End the reply in progress, and give the fields that attach it to a message. */
function takeReply() {
  const message = replying;
  replyTo(null);
  return { reply_to: message?.id };
}

function showCommands() {
  const typed = input.value.match(/^\/(\w*)$/)?.[1];
  const all = session.screen?.commands ?? [];
  const shown = typed === undefined ? (menuOpen ? all : []) : all.filter(({ command }) => command.startsWith(typed));
  $("#commands").hidden = !shown.length || $("#composer").hidden;
  refill($("#commands"), shown, () =>
    shown.map(({ command, description }) => {
      const onclick = () => {
        if (input.value.startsWith("/")) input.value = "";
        openMenu(false);
        sendCommand(`/${command}`, takeReply());
      };
      return el("button", { onclick }, el("span.clip", {}, description), el("small", {}, `/${command}`));
    }),
  );
}

function openMenu(open) {
  menuOpen = open;
  showCommands();
}

async function submit() {
  const text = input.value.trim();
  if (!text || !session.screen) return;
  input.value = "";
  openMenu(false);
  if (!(await send("say", { text, ...takeReply() }))) input.value ||= text;
}

function upload() {
  const [file] = $("#file").files;
  $("#file").value = "";
  if (!file) return;
  if (!file.size || file.size > MAX_UPLOAD) return toast(file.size ? "Файл больше 32 МБ" : "Файл пуст");
  const text = input.value.trim();
  const photo = PHOTO_NAME.test(file.name);
  if (photo && text.length > MAX_CAPTION) return toast(`Подпись длиннее ${MAX_CAPTION} знаков`);
  const fields = { ...author(), ...(photo ? {} : { name: file.name }), text, ...takeReply() };
  input.value = "";
  openMenu(false);
  const reader = new FileReader();
  reader.onload = async () => {
    const data = reader.result.split(",").at(-1);
    if (!(await send(photo ? "photo" : "upload", { ...fields, data }))) input.value ||= text;
  };
  reader.onerror = () => toast("Не удалось прочитать файл");
  reader.readAsDataURL(file);
}

input.oninput = showCommands;
input.onkeydown = (event) => {
  if (event.key === "Escape") {
    takeReply();
    openMenu(false);
  } else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    submit();
  }
};
$("#send").onclick = submit;
$("#start").onclick = () => sendCommand("/start");
$("#menu").onclick = () => openMenu(!menuOpen);
$("#scroller").onclick = () => openMenu(false);
$("#cancel-reply").onclick = takeReply;
$("#attach").onclick = () => $("#file").click();
$("#file").onchange = upload;
