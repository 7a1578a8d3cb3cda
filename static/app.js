// Comforts only. Every page works without this script, and no rating arithmetic happens here.
"use strict";

const COPIED_FOR_MS = 2500;

function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

function createInput(type, label) {
  const input = document.createElement("input");
  input.type = type;
  input.setAttribute("aria-label", label);
  return input;
}

function offerCopying() {
  for (const button of all("[data-copy]")) {
    button.hidden = false;
    button.setAttribute("aria-live", "polite");
    const label = button.textContent;
    button.onclick = async () => {
      const copied = await copy(document.getElementById(button.dataset.copy));
      button.textContent = copied ? button.dataset.done : button.dataset.failed;
      setTimeout(() => (button.textContent = label), COPIED_FOR_MS);
    };
  }
}

async function copy(source) {
  source.select();
  try {
    await navigator.clipboard.writeText(source.value);
    return true;
  } catch {
    // A frame may not use the clipboard API, but the older command still works there.
    return document.execCommand("copy");
  }
}

function addSlider(holder) {
  const field = holder.previousElementSibling;
  const slider = createInput("range", holder.dataset.label);
  [slider.min, slider.max] = holder.dataset.slider.split(" ");
  const follow = () => {
    slider.value = field.value.replace(",", ".") || field.placeholder;
  };
  slider.addEventListener("input", () => (field.value = slider.value));
  field.addEventListener("input", follow);
  field.form.addEventListener("change", follow);
  follow();
  holder.append(slider);
  holder.hidden = false;
}

// The stylesheet shows the picked system's fields and hints, but cannot change a placeholder or a keypad.
function followSystem(menu) {
  const follow = () => {
    const key = menu.selectedOptions[0].dataset.key;
    menu.form.dataset.system = key;
    for (const hint of all(`[data-placeholder][data-for~="${key}"]`)) {
      const field = hint.closest(".field").querySelector("[type=text]");
      if (field) {
        field.placeholder = hint.dataset.placeholder;
        field.dataset.keys = hint.dataset.keys;
      }
    }
    for (const field of all(".row [name=opponent]")) {
      field.dataset.keys = [...new Set([menu.form.rows.dataset.unrated, ...menu.form.rating.dataset.keys.split(" ")])].join(" ");
    }
  };
  menu.addEventListener("change", follow);
  // Going back may restore another choice than the page was drawn with.
  addEventListener("pageshow", () => menu.selectedOptions[0].defaultSelected || follow());
}

// A phone gets a number pad, with buttons for what the pad lacks.
function offerKeys() {
  for (const field of all("input[data-keys]:not(#accent)")) {
    field.setAttribute("inputmode", "decimal");
  }
  const keys = document.createElement("span");
  keys.className = "keys";
  // Pressing a key must leave the focus, and so the keypad, where it is.
  keys.addEventListener("mousedown", (press) => press.preventDefault());
  addEventListener("focusout", () => keys.remove());
  for (const event of ["focusin", "input"]) {
    addEventListener(event, ({ target: field }) => field.dataset?.keys && showKeys(keys, field));
  }
}

function showKeys(keys, field) {
  // There is little room, so a key is offered only where it could come next.
  const starts = (key) => key === "−" || key.length > 1;
  const fits = (key) => (starts(key) ? !field.value : /^\d\d?$/.test(field.value));
  const useful = field.dataset.keys.trim().split(" ").filter(fits);
  keys.textContent = "";
  keys.append(...useful.map((key) => keyButton(key, field)));
  keys.style.top = `${field.offsetTop}px`;
  keys.style.left = `${field.offsetLeft + field.offsetWidth}px`;
  field.parentNode.append(keys);
}

function keyButton(key, field) {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "minor";
  button.tabIndex = -1;
  button.textContent = key;
  button.addEventListener("click", () => {
    field.value += key;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return button;
}

function clearErrors(within) {
  all(".error", within).forEach((error) => error.remove());
  all(".wrong", within).forEach((field) => field.classList.remove("wrong"));
  all("[aria-invalid]", within).forEach((field) => field.removeAttribute("aria-invalid"));
  all(".row [aria-describedby]", within).forEach((field) => field.removeAttribute("aria-describedby"));
}

// An answer to other inputs must not pass for current, or be copied.
function markOutOfDate(change) {
  // A title, or the page of a long list, changes no figure.
  if (change.target.closest(".not-rated")) {
    return;
  }
  document.body.classList.add("outdated");
  all(".stale").forEach((note) => (note.hidden = false));
  all("[data-copy]").forEach((button) => (button.disabled = true));
}

document.documentElement.classList.add("js");
offerCopying();
all("[data-slider]").forEach(addSlider);
all("#system").forEach(followSystem);
all("form").forEach((form) => form.addEventListener("input", markOutOfDate));
offerKeys();
if (parent !== window) {
  const script = document.createElement("script");
  script.src = document.currentScript.dataset.inAFrame;
  document.head.append(script);
}
