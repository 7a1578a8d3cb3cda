// For the pages that take a list of games: edits rows in place, and takes an error's link to its line.
"use strict";

function editRowsInPlace(rows) {
  const form = rows.form;
  form.more.textContent = form.more.dataset.label;
  rows.addEventListener("click", (click) => {
    const pressed = click.target.closest("button[name]");
    // The server knows what leaves with a picked player's games.
    if (!pressed || (pressed.name === "clear" && form.pasted)) {
      return;
    }
    click.preventDefault();
    const before = all(".row:not(.heads)");
    const blank = blankCopy(before[before.length - 1]);
    const leaving = { more: [], clear: before, remove: [pressed.closest(".row")] }[pressed.name];
    leaving.forEach((row) => row.remove());
    if (pressed.name === "more" || leaving.length === before.length) {
      form.more.parentNode.before(blank);
    }
    const after = all(".row:not(.heads)");
    after.forEach(renumber);
    const next = after[before.indexOf(leaving[0])] ?? after[after.length - 1];
    next.querySelector(pressed.name === "remove" ? "button" : "input").focus();
    dispatchEvent(new Event("drawn"));
    if (leaving.length) {
      form.dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
}

function blankCopy(row) {
  const copy = row.cloneNode(true);
  all(".keys", copy).forEach((keys) => keys.remove());
  all("input, select", copy).forEach((field) => (field.value = ""));
  copy.querySelector(".worth").textContent = "";
  clearErrors(copy);
  return copy;
}

function renumber(row, index) {
  row.querySelector(".worth").id = `worth-${index + 1}`;
  for (const control of all("[name][aria-label]", row)) {
    control.id = `${control.name}-${index + 1}`;
    control.setAttribute("aria-label", control.getAttribute("aria-label").replace(/\d+/, index + 1));
  }
}

function selectLineOnClick(link) {
  link.addEventListener("click", (click) => {
    click.preventDefault();
    const box = document.getElementById(link.hash.slice(1));
    const lines = box.value.split("\n");
    const before = lines.slice(0, link.dataset.line - 1);
    const start = before.reduce((length, line) => length + line.length + 1, 0);
    box.focus();
    box.setSelectionRange(start, start + (lines[before.length] ?? "").length);
    box.scrollTop = (box.scrollHeight * before.length) / lines.length - box.clientHeight / 2;
    box.scrollLeft = 0;
    box.scrollIntoView({ block: "center" });
  });
}

// A paste either replaces the rows or adds to them, which matters only once there are some.
function askReplaceOrAdd(question) {
  question.closest("form").addEventListener("input", () => {
    question.hidden = !all(".row :is([type=text], select)").some((field) => field.value);
  });
}

// The steps open in place, above the table, and Back closes them.
function openStepsInPlace(table) {
  table.addEventListener("click", async (click) => {
    const button = click.target.closest("[name=show]");
    if (!button) {
      return;
    }
    click.preventDefault();
    const inputs = new FormData(button.form);
    inputs.set("show", button.value);
    const reply = await fetch(button.form.action, { method: "POST", body: inputs }).catch(() => null);
    const steps = reply && parsePage(await reply.text()).getElementById("player");
    if (!steps) {
      // The form has changed, or the server is busy. The whole page says which.
      return sendForm("show", button.value);
    }
    closeSteps();
    if (!history.state?.steps) {
      history.pushState({ ...history.state, steps: true }, "");
    }
    document.getElementById("result").prepend(steps);
    steps.querySelector("#close-steps").addEventListener("click", (press) => {
      press.preventDefault();
      history.back();
    });
    addEventListener("popstate", () => closeSteps() && button.focus(), { once: true });
    steps.focus();
    steps.scrollIntoView();
  });
}

// Returns whether any were open.
function closeSteps() {
  const steps = document.getElementById("player");
  steps?.remove();
  return Boolean(steps);
}

// The menus and the first games follow each change. A column stays where it is, so that nothing jumps.
function followTheMenus(screen) {
  let latest;
  screen.addEventListener("change", async ({ target }) => {
    const inputs = (latest = new FormData(target.form));
    inputs.set(screen.querySelector("#try").name, "1");
    const reply = await fetch(target.form.action, { method: "POST", body: inputs }).catch(() => null);
    const fresh = reply && parsePage(await reply.text()).getElementById(screen.id);
    if (!fresh || inputs !== latest) {
      return;
    }
    if (target.matches("select")) {
      screen.querySelector("#first-games").replaceChildren(...fresh.querySelector("#first-games").childNodes);
      target.closest("li").classList.toggle("unused", target.value === "unused");
    } else {
      screen.replaceChildren(...fresh.childNodes);
      document.getElementById(target.id).focus();
    }
  });
}

enhance("#by-hand", followTheMenus);
enhance("#standings", openStepsInPlace);
enhance("[data-line]", selectLineOnClick);
enhance("#rows", editRowsInPlace);
enhance("#replace-or-add", askReplaceOrAdd);
