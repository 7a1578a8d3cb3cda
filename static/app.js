// Comforts only. Every page works without this script, and no rating arithmetic happens here.
"use strict";
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const input = (type, label, more) => Object.assign(document.createElement("input"), { type, ariaLabel: label }, more);
document.documentElement.classList.add("js");

const offerCopying = () => all("[data-copy]").forEach((button) => (button.hidden = false));
offerCopying();
document.addEventListener("click", async ({ target }) => {
  const source = document.getElementById(target.dataset?.copy);
  if (!source) return;
  source.select();
  // A frame may not use the clipboard API, but the older command still works there.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  target.ariaLive = "polite";
  target.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  setTimeout(() => (target.textContent = "Copy"), 2500);
});

for (const holder of all("[data-slider]")) {
  const field = holder.previousElementSibling;
  const [min, max] = holder.dataset.slider.split(" ");
  const slider = input("range", `${field.labels[0].textContent} slider`, { min, max });
  const follow = () => (slider.value = field.value.replace(",", ".") || field.placeholder);
  slider.addEventListener("input", () => (field.value = slider.value));
  field.addEventListener("input", follow);
  field.form.addEventListener("change", follow);
  follow();
  holder.append(slider);
  holder.hidden = false;
}

const system = document.getElementById("system");
const followSystem = () => {
  for (const hint of all(`[data-placeholder][data-for~="${system.value}"]`)) {
    const field = hint.closest(".field").querySelector("[type=text]");
    Object.assign(field ?? {}, { placeholder: hint.dataset.placeholder, inputMode: hint.dataset.inputmode });
  }
  for (const field of all(".row [name=opponent]")) field.inputMode = system.form.rating.inputMode;
};
system?.addEventListener("change", followSystem);
if (system) addEventListener("pageshow", followSystem);

const more = document.querySelector("button[name=more]");
if (more) {
  document.getElementById("rows").append(Object.assign(more, { type: "button", textContent: "Add a row" }));
  more.addEventListener("click", () => {
    const rows = all(".row:not(.heads)");
    const row = rows.at(-1).cloneNode(true);
    for (const field of all("input, select", row)) {
      field.value = "";
      field.id = field.id.replace(/\d+$/, rows.length + 1);
      field.ariaLabel = field.ariaLabel.replace(/\d+/, rows.length + 1);
    }
    more.before(row);
    row.querySelector("input").focus();
  });
}

if (parent !== window) {
  // The root's box shrinks with the content; scrollHeight never does.
  const root = document.documentElement;
  const report = () => parent.postMessage({ eloCalculatorHeight: Math.ceil(root.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(root);
  // Browsers pause observers in a frame that is out of view.
  addEventListener("load", report);
  addEventListener("message", ({ source, data }) => source === parent && data === "elo-calculator:measure" && report());
}
