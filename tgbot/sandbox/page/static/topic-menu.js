// The admin's dialog that creates, closes, reopens and deletes topics.

import { $ } from "./dom.js";
import { currentChat, currentTopic, GENERAL, post, session, watch } from "./session.js";

const menu = $("#topic-menu");
const name = $("#topic-name");

export function showTopicMenu(screen, switched) {
  const topic = currentTopic(screen);
  if (switched) menu.close();
  $("#topic-menu-button").hidden = !currentChat(screen).admin;
  if (!topic) return;
  $("#this-topic").hidden = topic.id === GENERAL;
  $("#this-topic p").textContent = `Тема «${topic.name}»`;
  $("#toggle-topic").textContent = topic.closed ? "Открыть тему" : "Закрыть тему";
}

function open() {
  name.value = "";
  $("#create-topic").disabled = $("#confirm-delete-topic").hidden = true;
  menu.showModal();
}

async function create() {
  const { user, chat } = session.screen;
  menu.close();
  const answer = await post("topic/create", { user, chat, name: name.value });
  if (answer) watch(user, chat, answer.topic);
}

function change(action) {
  const { user, chat, topic } = session.screen;
  menu.close();
  post(`topic/${action}`, { user, chat, topic });
}

name.oninput = () => ($("#create-topic").disabled = !name.value.trim());
name.onkeydown = (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  // Otherwise the same key press reaches the button that opened the dialog.
  event.preventDefault();
  $("#create-topic").click();
};
$("#topic-menu-button").onclick = open;
$("#create-topic").onclick = create;
$("#toggle-topic").onclick = () => change(currentTopic(session.screen).closed ? "reopen" : "close");
$("#delete-topic").onclick = () => ($("#confirm-delete-topic").hidden = false);
$("#confirm-delete-topic").onclick = () => change("delete");
$("#leave-topic-menu").onclick = () => menu.close();
