// Keeps the snippet and its preview in step with the form. The server still builds both.
"use strict";
{
  const form = document.querySelector("form[data-live]");
  const accent = form.accent;
  const picker = input("color", "Pick the accent colour", {});
  const follow = () => {
    const digits = accent.value.trim().replace("#", "") || accent.placeholder;
    if (/^[0-9a-f]{6}$/i.test(digits)) picker.value = `#${digits}`;
  };
  picker.addEventListener("input", () => (accent.value = picker.value.slice(1)));
  accent.addEventListener("input", follow);
  accent.after(picker);
  follow();

  let timer, latest;
  const update = async () => {
    const address = (latest = `?${new URLSearchParams(new FormData(form))}`);
    const page = await (await fetch(address)).text();
    if (address !== latest) return;
    // The head is left out: its accent style is not one that this page's policy allows.
    const fresh = new DOMParser().parseFromString(page.slice(page.indexOf("<main")), "text/html");
    document.getElementById("result").replaceWith(fresh.getElementById("result"));
    history.replaceState(null, "", address);
    offerCopying();
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(update, 300);
  });
}
