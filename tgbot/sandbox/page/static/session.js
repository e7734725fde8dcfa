// Who is looking at which chat, the long poll that keeps the screen fresh, and what that person can do.

import { $ } from "./dom.js";
import { showAlert, toast } from "./overlays.js";

export const session = { screen: null, skew: 0, onScreen: () => {} };
let watching;

/** The stand-in's time in seconds; in tests it is not the browser's. */
export const now = () => Date.now() / 1000 + session.skew;

/** Until the chosen screen arrives, a click or a key would act for the previous user. */
function setLoading(loading) {
  $("#phone").inert = $("#input").disabled = loading;
}

export async function watch(user, chat) {
  setLoading(true);
  watching?.abort();
  const { signal } = (watching = new AbortController());
  let since = "";
  while (!signal.aborted) {
    let screen;
    try {
      const response = await fetch(`/page/state?${new URLSearchParams({ user, chat, since })}`, { signal });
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
    if (since === "") history.replaceState(null, "", `?user=${screen.user}&chat=${screen.chat}`);
    ({ user, chat, version: since } = screen);
    session.skew = screen.now - Date.now() / 1000;
    const previous = session.screen;
    session.screen = screen;
    setLoading(false);
    session.onScreen(screen, previous?.user !== user || previous?.chat !== chat);
  }
}

/** The route's answer, or null after telling the user what went wrong. */
export async function post(route, body = {}) {
  try {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
    const response = await fetch(`/page/${route}`, options);
    const answer = await response.json();
    if (response.ok) return answer;
    toast(`Не получилось: ${answer.error}`);
  } catch {
    toast("Нет связи с песочницей");
  }
  return null;
}

export function send(route, fields) {
  const { user, chat } = session.screen;
  $("#scroller").scrollTop = 0;
  return post(route, { user, chat, anonymous: $("#anonymous").checked, ...fields });
}

export function sendCommand(command) {
  const { user, chat, bot } = session.screen;
  const bare = chat === user || command.includes("@");
  return send("say", { text: bare ? command : `${command}@${bot.username}` });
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
