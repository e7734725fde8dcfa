// The tools menu: flood limits, the anonymous admin, and faults.

import { $ } from "./dom.js";
import { currentChat, post } from "./session.js";

export function showTools(screen) {
  $("#flood").checked = screen.flood_limits;
  const anonymous = $("#anonymous");
  anonymous.disabled = !currentChat(screen).admin;
  if (anonymous.disabled) anonymous.checked = false;
  Object.assign($("#heal"), { hidden: !screen.faults, textContent: `Отменить сбои: ${screen.faults}` });
  $("#tools-button").classList.toggle("armed", screen.faults > 0);
}

$("#flood").onchange = (event) => post("settings", { flood_limits: event.target.checked });
$("#heal").onclick = () => post("heal");
for (const button of $("#faults").children) {
  button.onclick = () => post("fail", { kind: button.dataset.fault, retry_after: 5 });
}
