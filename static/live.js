// Fetches the server's new answer as the user types. Until it comes, or if the form has errors, the old one stays marked.
"use strict";

const PAUSE_MS = 350;
const HOST_FITS_WITHIN_MS = 500;

let timer;
let edits = 0;

async function refresh() {
  const edit = edits;
  const page = await fetchDraft(typed());
  if (page && edit === edits) {
    holdingStill(() => (page.querySelector(".problems") ? dropFixedErrors(page) : showAnswer(page)));
  }
}

function showAnswer(page) {
  const opened = all("details[id][open]").map((details) => details.id);
  document.getElementById("result").replaceWith(page.getElementById("result"));
  for (const part of all("[data-with-answer]")) {
    part.replaceChildren(...(page.getElementById(part.id)?.childNodes ?? []));
  }
  opened.forEach((id) => document.getElementById(id)?.setAttribute("open", ""));
  document.title = page.title;
  document.body.classList.remove("outdated");
  clearErrors(theForm());
  dispatchEvent(new Event("drawn"));
  history.replaceState(history.state, "", page.getElementById("inputs").dataset.address);
}

// New errors wait for Calculate, since the user may be half-way through typing.
function dropFixedErrors(page) {
  const remaining = all(".problems a", page).map((link) => link.textContent);
  for (const link of all(".problems a").filter((link) => !remaining.includes(link.textContent))) {
    const field = document.getElementById(link.hash.slice(1));
    document.getElementById(`${field?.id}-error`)?.remove();
    field?.removeAttribute("aria-invalid");
    const holder = field?.closest(".row, .field");
    if (holder?.matches(".field")) {
      holder.classList.remove("wrong");
      clearErrors(holder);
    }
    link.parentNode.remove();
  }
  all(".problems").forEach((summary) => (summary.hidden = !summary.querySelector("li")));
}

// On a phone the answer stands above the form, and a change in its height would push the field away.
function holdingStill(change) {
  const field = document.activeElement;
  const top = () => field.getBoundingClientRect().top;
  // A frame that is fitted to its content must not scroll: it would jump back when its host fits it again.
  const page = document.documentElement;
  const hostScrolls = parent !== window && page.scrollHeight <= innerHeight + 1;
  if (hostScrolls) {
    // Until then a scrollbar would narrow the text, and so move the field further.
    page.style.overflowY = "hidden";
    setTimeout(() => (page.style.overflowY = ""), HOST_FITS_WITHIN_MS);
  }
  const before = top();
  change();
  if (field.isConnected && field.form) {
    if (!hostScrolls) {
      scrollBy(0, top() - before);
    }
    dispatchEvent(new CustomEvent("shifted", { detail: top() - before }));
  }
}

// The tab's history entry keeps a copy of the form, for Back and for a reload.
function remember() {
  try {
    history.replaceState({ typed: String(typed()) }, "");
  } catch {
    // Safari limits how often this may be done. The next change tries again.
  }
}

// A browser may bring back some values by itself, but never the answer that goes with them.
async function restore(remembered) {
  markOutOfDate();
  const page = await fetchDraft(new URLSearchParams(remembered));
  if (page && !edits) {
    document.querySelector(".calculator").replaceWith(page.querySelector(".calculator"));
    document.title = page.title;
    document.body.classList.remove("outdated");
    dispatchEvent(new Event("drawn"));
  }
}

document.addEventListener("input", () => {
  edits++;
  remember();
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});
document.addEventListener("submit", () => {
  edits++;
  clearTimeout(timer);
});
// A page that the browser kept whole may have been left before its answer came.
addEventListener("pageshow", ({ persisted }) => persisted && document.body.matches(".outdated") && refresh());

if (history.state?.typed) {
  restore(history.state.typed);
} else if (theForm().matches("[data-posted]")) {
  // Its address does not hold its games.
  remember();
}
