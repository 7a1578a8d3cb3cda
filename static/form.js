// The form is the only record of what is typed. Links off the page send it, and the server draws the rest from it.
"use strict";

function theForm() {
  return document.getElementById("inputs");
}

function formPath() {
  return new URL(theForm().getAttribute("action"), location).pathname;
}

function typed() {
  return new URLSearchParams([...new FormData(theForm())].map(([name, value]) => [name, value.name ?? value]));
}

// The page as the server would draw it for these inputs, or null if it cannot be had.
async function fetchDraft(inputs) {
  inputs.set("draft", "1");
  const posts = theForm().method === "post";
  try {
    const reply = await (posts ? fetch(formPath(), { method: "POST", body: inputs }) : fetch(`?${inputs}`));
    if (!reply.ok && reply.status !== 400) {
      return null;
    }
    return parsePage(await reply.text());
  } catch {
    return null;
  }
}

function parsePage(html) {
  // The club's style is left out, as this page's policy does not allow another.
  return new DOMParser().parseFromString(html.replace(/<style>.*<\/style>/, ""), "text/html");
}

function clearErrors(within) {
  all(".error", within).forEach((error) => error.remove());
  all(".wrong", within).forEach((field) => field.classList.remove("wrong"));
  all("[aria-invalid]", within).forEach((field) => field.removeAttribute("aria-invalid"));
  all(".row [aria-describedby]", within).forEach((field) => field.removeAttribute("aria-describedby"));
}

// An answer to other inputs must not pass for current, or be copied.
function markOutOfDate() {
  document.body.classList.add("outdated");
  all(".stale").forEach((note) => (note.hidden = false));
  all("[data-copy]").forEach((button) => (button.disabled = true));
}

// Each system has its own fields, so picking one fetches them.
async function drawFieldsOfSystem() {
  // What is typed while they are on their way is meant for the new system.
  const typedSince = new Set();
  const note = ({ target }) => typedSince.add(target);
  document.addEventListener("input", note);
  let page, sent;
  do {
    sent = String(typed());
    const inputs = typed();
    // Long texts change no field, and need not be sent.
    all("textarea[name]").forEach((box) => inputs.delete(box.name));
    page = await fetchDraft(inputs);
  } while (page && String(typed()) !== sent);
  document.removeEventListener("input", note);
  if (page) {
    replaceFields(page, [...typedSince].filter((field) => field.type === "text"));
  }
}

function replaceFields(page, typedSince) {
  const focused = document.activeElement;
  clearErrors(page);
  all("[data-by-system]").forEach((part) => part.replaceWith(page.getElementById(part.id)));
  for (const { id, value } of typedSince.filter(({ id }) => document.getElementById(id))) {
    document.getElementById(id).value = value;
  }
  dispatchEvent(new Event("drawn"));
  theForm().dispatchEvent(new Event("input", { bubbles: true }));
  if (!focused.isConnected) {
    const successor = document.getElementById(focused.id);
    successor?.focus();
    successor?.setSelectionRange?.(focused.selectionStart, focused.selectionEnd);
  }
}

function sendForm(name, value) {
  const button = Object.assign(document.createElement("button"), { name, value, hidden: true });
  // A post to the page's own address would take its place in the history. With no #result, the next opens at its top.
  button.formAction = `${formPath()}?${name}`;
  theForm().append(button);
  button.click();
  button.remove();
}

// Pasted text and files may hold names, which never enter a link.
function fitsInLink() {
  const hasText = all("textarea[name], [type=file], [name=pasted]").some((box) => box.value.trim());
  const room = document.getElementById("main").dataset.linkRoom;
  return !hasText && encodeURIComponent(typed()).length <= room;
}

function followLink(click) {
  const link = click.target.closest("[data-go], [data-switch]");
  const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey;
  if (!link || opensElsewhere) {
    return;
  }
  if (link.dataset.switch) {
    click.preventDefault();
    sendForm("switch", link.dataset.switch);
  } else if (fitsInLink() || window.setDraftAside?.()) {
    click.preventDefault();
    sendForm("go", link.dataset.go);
  } else {
    // This page stays open, with all that is typed in it.
    link.target = "_blank";
  }
}

document.addEventListener("click", followLink);
document.addEventListener("input", ({ target }) => {
  // A title, or the page of a long list, changes no figure.
  if (!target.closest(".not-rated")) {
    markOutOfDate();
  }
});
document.addEventListener("change", ({ target }) => target.id === "system" && drawFieldsOfSystem());
// Going back may restore another system than the page was drawn with.
addEventListener("pageshow", () => {
  const { system, drawn_for: drawnFor } = theForm().elements;
  if (system.value && system.value !== drawnFor.value) {
    drawFieldsOfSystem();
  }
});
