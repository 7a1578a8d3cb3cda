// Keeps the page as the visitor left it, for Back and for a reload: its markup, and what each control holds.
// The copy belongs to the tab's history entry, which needs no storage, and is written again whenever that is replaced.
"use strict";

const SAVE_AGAIN_MS = 1000;
const main = document.getElementById("main");

// Null until the page differs from what its address would give.
let markup = null;
let address = location.pathname + location.search;
let retry;

function controlsIn(part) {
  return all("#inputs [name]:is(input, select, textarea):not([type=hidden], [type=file])", part);
}

function currentDraft() {
  const values = controlsIn(main).map((control) => (/radio|checkbox/.test(control.type) ? control.checked : control.value));
  return { markup, values, title: document.title, outdated: document.body.matches(".outdated") };
}

function saveDraft() {
  clearTimeout(retry);
  try {
    history.replaceState({ ...history.state, draft: currentDraft() }, "", address + location.hash);
  } catch (error) {
    // Safari limits how often this may be done.
    retry = error.name === "SecurityError" && setTimeout(saveDraft, SAVE_AGAIN_MS);
  }
}

function saveMarkup() {
  const copy = main.cloneNode(true);
  all(".added, #player", copy).forEach((part) => part.remove());
  // A long text would otherwise be kept twice.
  all("textarea[name]", copy).forEach((box) => (box.textContent = ""));
  markup = copy.innerHTML;
  saveDraft();
}

function restoreDraft(draft) {
  main.innerHTML = draft.markup;
  controlsIn(main).forEach((control, at) => {
    control[typeof draft.values[at] === "boolean" ? "checked" : "value"] = draft.values[at];
  });
  document.title = draft.title;
  document.body.classList.toggle("outdated", draft.outdated);
  markup = draft.markup;
  dispatchEvent(new Event("drawn"));
}

const isRevisit = /reload|back_forward/.test(performance.getEntriesByType("navigation")[0]?.type);

addEventListener("drawn", saveMarkup);
document.addEventListener("input", () => (markup ? saveDraft() : saveMarkup()));
document.addEventListener("toggle", () => markup && saveMarkup(), true);
// A link within the page makes a new entry, and Back returns to one that is out of date.
addEventListener("popstate", () => markup && saveDraft());

if (isRevisit && history.state?.draft) {
  restoreDraft(history.state.draft);
} else if (main.matches("[data-posted]")) {
  // This also turns the entry into an ordinary one, which the browser need not send again.
  address = theForm().dataset.address ?? theForm().getAttribute("action").split("#")[0];
  saveMarkup();
}
