// Who is looking at which chat and topic, the long poll that keeps the screen fresh, and what that person can do.

import { $ } from "./dom.js";
import { showAlert, toast } from "./overlays.js";

export const session = { screen: null, skew: 0, onScreen: () => {} };
export const GENERAL = 0;
const lastTopics = new Map(); // by chat
let watching;

/** The stand-in's time in seconds; in tests it is not the browser's. */
export const now = () => Date.now() / 1000 + session.skew;

export const currentChat = (screen) => screen.chats.find((chat) => chat.id === screen.chat);
export const currentTopic = (screen) => screen.topics.find((topic) => topic.id === screen.topic);

/** Until the chosen screen arrives, a click or a key would act for the previous user. */
function setLoading(loading) {
  $("#phone").inert = $("#input").disabled = loading;
}

export async function watch(user, chat, topic = lastTopics.get(chat) ?? GENERAL) {
  setLoading(true);
  watching?.abort();
  const { signal } = (watching = new AbortController());
  let since = "";
  while (!signal.aborted) {
    let screen;
    try {
      const query = new URLSearchParams({ user, chat, topic, since });
      const response = await fetch(`/page/state?${query}`, { signal });
      if (response.ok) screen = await response.json();
    } catch {
      // The sandbox is down or restarting; the loop tries again.
    }
    if (signal.aborted) return;
    $("#offline").hidden = Boolean(screen);
    if (!screen) {
      since = "";
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    ({ user, chat, version: since } = screen);
    topic = screen.topic ?? GENERAL;
    lastTopics.set(chat, topic);
    session.skew = screen.now - Date.now() / 1000;
    const previous = session.screen;
    const switched = ["user", "chat", "topic"].some((key) => previous?.[key] !== screen[key]);
    if (switched) history.replaceState(null, "", `?user=${user}&chat=${chat}${topic ? `&topic=${topic}` : ""}`);
    session.screen = screen;
    setLoading(false);
    session.onScreen(screen, switched);
    markRead(screen);
  }
}

/** Separate from the long poll: one that the page has just left could still mark a message that nobody saw. */
function markRead(screen) {
  const { user, chat, topic, messages } = screen;
  if (!messages.length || !(currentTopic(screen) ?? currentChat(screen)).unread) return;
  // If this fails, the next screen repeats it.
  request("read", { user, chat, topic, message: messages.at(-1).id }).catch(() => {});
}

function request(route, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return fetch(`/page/${route}`, options);
}

/** The route's answer, or null after telling the user what went wrong. */
export async function post(route, body = {}) {
  try {
    const response = await request(route, body);
    const answer = await response.json();
    if (response.ok) return answer;
    toast(`Не получилось: ${answer.error}`);
  } catch {
    toast("Нет связи с песочницей");
  }
  return null;
}

/** Who is writing, and where. */
export function author() {
  const { user, chat, topic } = session.screen;
  return { user, chat, thread_id: topic || null, anonymous: $("#anonymous").checked };
}

export function send(route, fields) {
  $("#scroller").scrollTop = 0;
  return post(route, { ...author(), ...fields });
}

export function sendCommand(command, fields = {}) {
  const { user, chat, bot } = session.screen;
  const bare = chat === user || command.includes("@");
  return send("say", { text: bare ? command : `${command}@${bot.username}`, ...fields });
}

export async function openLink(url, user = session.screen.user) {
  const ours = new RegExp(`^(https?://)?t\\.me/${session.screen.bot.username}(\\?start=[\\w-]{0,64})?$`);
  if (ours.test(url)) {
    if (await post("open", { user, url })) watch(user, user);
  } else if (/^https?:\/\/(?!t\.me\/)/.test(url)) {
    window.open(url, "_blank", "noopener,noreferrer");
  } else {
    toast(`Эта ссылка откроется только в настоящем Telegram: ${url}`);
  }
}

export async function tap(message, data) {
  const { user, chat } = session.screen;
  toast("");
  const answer = await post("tap", { user, chat, message: message.id, data });
  // The answer is private to whoever tapped.
  if (!answer || session.screen.user !== user) return;
  if (!answer.answered) toast("Бот не отвечает");
  else if (answer.url) await openLink(answer.url, user);
  else if (answer.text) (answer.alert ? showAlert : toast)(answer.text);
}
