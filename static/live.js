// Fetches the server's new answer as the user types. Until it comes, or if the form has errors, the old one stays marked.
"use strict";

const PAUSE_MS = 350;

let timer;
let edits = 0;

async function refresh() {
  const edit = edits;
  const page = await fetchDraft(typed());
  if (page && edit === edits) {
    (page.querySelector(".problems") ? dropFixedErrors : showAnswer)(page);
    address = page.getElementById("inputs").dataset.address;
    dispatchEvent(new Event("drawn"));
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
  if (!document.querySelector(".problems li")) {
    all(".problems").forEach((summary) => (summary.hidden = true));
    all("[name=checked]").forEach((mark) => mark.remove());
  }
}

document.addEventListener("input", () => {
  edits++;
  clearTimeout(timer);
  timer = setTimeout(refresh, PAUSE_MS);
});
document.addEventListener("submit", () => {
  edits++;
  clearTimeout(timer);
});
// The page may have been left before its answer came.
addEventListener("pageshow", () => document.body.matches(".outdated") && refresh());
// Pressing the chosen result again clears it.
enhance(".results", (buttons) => {
  let chosen = buttons.querySelector(":checked");
  buttons.addEventListener("click", ({ target }) => {
    if (target === chosen) {
      target.checked = false;
      target.dispatchEvent(new Event("input", { bubbles: true }));
    }
    chosen = target.matches("input") ? buttons.querySelector(":checked") : chosen;
  });
});
