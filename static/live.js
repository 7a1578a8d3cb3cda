// Fetches the server's new answer as the user types. Until it comes, or if the form has errors, the old one stays marked.
"use strict";

const PAUSE_MS = 350;

function keepInStep(form) {
  let timer;
  let edits = 0;
  form.addEventListener("input", () => {
    const edit = ++edits;
    clearTimeout(timer);
    // A paste becomes rows, which changes the form itself. That waits for Calculate.
    // So does a sheet, whose questions are part of the form.
    const hasSheet = form.sheet?.value.trim() && form.page.value === "ladder";
    if (form.paste?.value.trim() || hasSheet || document.getElementById("reading")?.open) {
      return;
    }
    timer = setTimeout(async () => {
      const answer = await fetchAnswer(form).catch(() => null);
      if (answer && edit === edits) {
        followLinks(answer.page);
        if (answer.ok) {
          holdingStill(() => show(answer, form));
        }
      }
    }, PAUSE_MS);
  });
  form.addEventListener("submit", () => edits++);
}

async function fetchAnswer(form) {
  const inputs = new URLSearchParams(new FormData(form));
  inputs.delete("pasted_as");
  const posts = form.method === "post";
  const reply = await (posts ? fetch(location.pathname, { method: "POST", body: inputs }) : fetch(`?${inputs}`));
  if (!reply.ok && reply.status !== 400) {
    return null;
  }
  // The accent's style is left out, as this page's policy does not allow another.
  const html = (await reply.text()).replace(/<style>.*<\/style>/, "");
  return { page: new DOMParser().parseFromString(html, "text/html"), address: reply.url, ok: reply.ok };
}

// Links to other pages carry what is typed, finished or not.
function followLinks(page) {
  for (const link of all("[data-follow]")) {
    const fresh = page.querySelector(`[data-follow="${link.dataset.follow}"]`);
    link.href = fresh.getAttribute("href");
    link.target = fresh.target;
  }
  document.getElementById("languages")?.replaceWith(page.getElementById("languages"));
}

function show({ page, address }, form) {
  const opened = all("#result details[open]").map((details) => details.id);
  document.getElementById("result").replaceWith(page.getElementById("result"));
  all("#result details").forEach((details) => (details.open = opened.includes(details.id)));
  document.querySelector(".working")?.remove();
  form.parentNode.append(...all(".working", page));
  document.title = page.title;
  document.body.classList.remove("outdated");
  clearErrors(form);
  offerCopying();
  history.replaceState(null, "", address);
}

// On a phone the answer stands above the form, and a change in its height would push the field away.
function holdingStill(change) {
  const field = document.activeElement;
  const top = () => field.getBoundingClientRect().top;
  const before = top();
  change();
  if (field.isConnected && field.form) {
    scrollBy(0, top() - before);
    // A frame that is fitted to its content cannot scroll, so its host must.
    dispatchEvent(new CustomEvent("shifted", { detail: top() - before }));
  }
}

all("form[data-live]").forEach(keepInStep);
