// Keeps an open ladder up to date. A wall also shows its players by turns, and says when it is stale.
"use strict";

const EVERY_MS = 60_000;
const TURN_MS = 15_000;

let isDue = false;
let turn = 0;

async function refreshLadder() {
  const shown = document.getElementById("result");
  // Someone who is choosing from a menu, or moving about by keyboard, must not lose their place. A wall has nobody.
  isDue = document.hidden || (!shown.matches(".wall") && shown.querySelector(".menu[open], :focus-visible"));
  if (isDue) {
    return;
  }
  const reply = await fetch(location.href, { signal: AbortSignal.timeout?.(EVERY_MS / 2) }).catch(() => null);
  const html = reply?.status < 500 && (await reply.text().catch(() => ""));
  const fresh = html && new DOMParser().parseFromString(html.replace(/<style>.*<\/style>/, ""), "text/html").getElementById("result");
  // While the server or the network is down, the ladder that is shown stays.
  if (!fresh) {
    document.getElementById("stale")?.removeAttribute("hidden");
    return;
  }
  all("details[id][open]", shown).forEach(({ id }) => fresh.querySelector(`#${id}`)?.setAttribute("open", ""));
  shown.replaceWith(fresh);
  showTurn();
}

function showTurn() {
  all(".turn").forEach((screen, at, turns) => (screen.hidden = at !== turn % turns.length));
}

setInterval(refreshLadder, EVERY_MS);
setInterval(() => showTurn(++turn), TURN_MS);
document.addEventListener("visibilitychange", () => isDue && refreshLadder());
