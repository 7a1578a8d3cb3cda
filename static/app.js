// Comforts only. Every page works without this script, and no rating arithmetic happens here.
"use strict";

const COPIED_FOR_MS = 2500;

function all(selector, within = document) {
  return [...within.querySelectorAll(selector)];
}

function createInput(type, label) {
  const input = document.createElement("input");
  input.type = type;
  // A saved draft leaves out what a script has added.
  input.className = "added";
  input.setAttribute("aria-label", label);
  return input;
}

// Runs `improve` on each matching element once: those on the page now, and those that a script draws later.
function enhance(selector, improve) {
  const done = new WeakSet();
  const run = () => {
    for (const element of all(selector).filter((element) => !done.has(element))) {
      done.add(element);
      improve(element);
    }
  };
  addEventListener("drawn", run);
  run();
}

function offerCopying(button) {
  button.hidden = false;
  button.setAttribute("aria-live", "polite");
  const label = button.textContent;
  button.onclick = async () => {
    const copied = await copy(document.getElementById(button.dataset.copy));
    button.textContent = copied ? button.dataset.done : button.dataset.failed;
    setTimeout(() => (button.textContent = label), COPIED_FOR_MS);
  };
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
  const field = holder.parentNode.querySelector("input");
  const slider = createInput("range", holder.dataset.label);
  [slider.min, slider.max] = holder.dataset.slider.split(" ");
  const follow = () => {
    slider.value = field.value.replace(",", ".") || field.placeholder;
  };
  slider.addEventListener("input", () => (field.value = slider.value));
  field.addEventListener("input", follow);
  follow();
  holder.append(slider);
  holder.hidden = false;
}

// A phone gets a number pad, with buttons for what the pad lacks.
function offerKeys() {
  enhance("input[data-keys]", (field) => field.setAttribute("inputmode", "decimal"));
  const keys = document.createElement("span");
  keys.className = "keys added";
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
  // A row has room for one key to start with, and "unrated" comes first.
  const offered = field.closest(".row") && !field.value ? useful.slice(0, 1) : useful;
  keys.textContent = "";
  keys.append(...offered.map((key) => keyButton(key, field)));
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

// A link to a folded section opens it.
addEventListener("click", ({ target }) => {
  const hash = target.closest("a[href^='#']")?.hash;
  document.getElementById(hash?.slice(1))?.closest("details")?.setAttribute("open", "");
});
enhance("[data-copy]", offerCopying);
enhance("[data-slider]", addSlider);
offerKeys();
if (parent !== window) {
  const script = document.createElement("script");
  script.src = document.currentScript.dataset.inAFrame;
  document.head.append(script);
}
