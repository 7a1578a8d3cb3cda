// Keeps an open ladder up to date, so that it can hang on a wall.
"use strict";

const EVERY_MS = 60_000;

let isDue = false;

async function refreshLadder() {
  const shown = document.getElementById("result");
  // Someone who is choosing from a menu, or moving about by keyboard, must not lose their place.
  isDue = document.hidden || shown.querySelector(".menu[open], :focus-visible");
  if (isDue) {
    return;
  }
  const reply = await fetch(location.href).catch(() => null);
  // While the server or the network is down, the ladder that is shown stays.
  if (!reply || reply.status >= 500) {
    return;
  }
  const html = (await reply.text()).replace(/<style>.*<\/style>/, "");
  const fresh = new DOMParser().parseFromString(html, "text/html").getElementById("result");
  if (fresh) {
    all("details[id][open]", shown).forEach(({ id }) => fresh.querySelector(`#${id}`)?.setAttribute("open", ""));
    shown.replaceChildren(...fresh.childNodes);
  }
}

setInterval(refreshLadder, EVERY_MS);
document.addEventListener("visibilitychange", () => isDue && refreshLadder());
