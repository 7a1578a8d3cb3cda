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
    for (const hint of all(`[data-placeholder][data-for~="${menu.selectedOptions[0].dataset.key}"]`)) {
      const field = hint.closest(".field").querySelector("[type=text]");
      if (field) {
        field.placeholder = hint.dataset.placeholder;
        field.inputMode = hint.dataset.inputmode;
      }
    }
    for (const field of all(".row [name=opponent]")) {
      field.inputMode = menu.form.rating.inputMode;
    }
  };
  menu.addEventListener("change", follow);
  // Going back may restore another choice than the page was drawn with.
  addEventListener("pageshow", () => menu.selectedOptions[0].defaultSelected || follow());
}

function addRowsInPlace(button) {
  button.type = "button";
  button.textContent = button.dataset.label;
  document.getElementById("rows").append(button);
  button.addEventListener("click", () => {
    const rows = all(".row:not(.heads)");
    const row = rows[rows.length - 1].cloneNode(true);
    const number = rows.length + 1;
    for (const field of all("input, select", row)) {
      field.value = "";
      field.id = field.id.replace(/\d+$/, number);
      field.setAttribute("aria-label", field.getAttribute("aria-label").replace(/\d+/, number));
    }
    button.before(row);
    row.querySelector("input").focus();
  });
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

function reportHeightToHost() {
  const report = () => {
    // The root's box shrinks with the content; scrollHeight never does.
    const height = document.documentElement.getBoundingClientRect().height;
    parent.postMessage({ eloCalculatorHeight: Math.ceil(height) }, "*");
  };
  new ResizeObserver(report).observe(document.documentElement);
  // Browsers pause observers in a frame that is out of view.
  addEventListener("load", report);
  addEventListener("message", (message) => {
    if (message.source === parent && message.data === "elo-calculator:measure") {
      report();
    }
  });
}

document.documentElement.classList.add("js");
offerCopying();
all("[data-slider]").forEach(addSlider);
all("[data-line]").forEach(selectLineOnClick);
all("#system").forEach(followSystem);
all("button[name=more]").forEach(addRowsInPlace);
if (parent !== window) {
  reportHeightToHost();
}
