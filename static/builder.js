// Keeps the snippet and its preview in step with the form. The server still builds both.
"use strict";

const PAUSE_MS = 300;

function addColourPicker(field, label) {
  const picker = createInput("color", label);
  const follow = () => {
    const digits = field.value.trim().replace("#", "") || field.placeholder;
    if (/^[0-9a-f]{6}$/i.test(digits)) {
      picker.value = `#${digits}`;
    }
  };
  picker.addEventListener("input", () => (field.value = picker.value.slice(1)));
  field.addEventListener("input", follow);
  field.after(picker);
  follow();
}

function updateWhileTyping(form) {
  let timer;
  let latest;
  const update = async () => {
    const address = `?${new URLSearchParams(new FormData(form))}`;
    latest = address;
    const reply = await fetch(address);
    const page = await reply.text();
    if (address !== latest) {
      return;
    }
    // The head is left out: its accent style is not one that this page's policy allows.
    const fresh = new DOMParser().parseFromString(page.slice(page.indexOf("<main")), "text/html");
    document.getElementById("result").replaceWith(fresh.getElementById("result"));
    history.replaceState(null, "", address);
    offerCopying();
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE_MS);
  });
}

const builder = document.querySelector("form[data-live]");
addColourPicker(builder.accent, builder.dataset.picker);
updateWhileTyping(builder);
