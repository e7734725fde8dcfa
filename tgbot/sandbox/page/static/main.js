// The entry point: one redraw per screen that arrives.

import { showComposer } from "./composer.js";
import { $, el, refill } from "./dom.js";
import { link } from "./entities.js";
import { showMessages } from "./messages.js";
import { toast } from "./overlays.js";
import { currentTopic, sendCommand, session, watch } from "./session.js";
import { showTabs } from "./tabs.js";
import { showTools } from "./tools.js";
import { showTopicMenu } from "./topic-menu.js";

function showHint(screen) {
  const { user, chat, bot, messages } = screen;
  $("#empty").hidden = currentTopic(screen)?.closed || messages.some((message) => !message.service);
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
  showTabs(screen, switched);
  showTopicMenu(screen, switched);
  showMessages(screen, switched);
  showHint(screen);
  showComposer(screen, switched);
  showTools(screen);
};

const address = new URLSearchParams(location.search);
const wanted = (name) => address.get(name)?.match(/^-?\d{1,16}$/)?.[0] ?? "";
watch(wanted("user"), wanted("chat"), wanted("topic") || undefined);
