// Runs inside a club's frame, and tells embed.js on the club's page how tall it is and what to bring into view.
"use strict";

// About the width of a sheet of paper, less its margins.
const PAPER_WIDTH_PX = 640;
const HOST_SCROLLS_WITHIN_MS = 200;
const BEFORE_NOTES = "|elo-calculator|";
const root = document.documentElement;
// Notes for the frame's next page go in its window's name, since a frame is often denied storage.
const [ownName, written] = window.name.split(BEFORE_NOTES, 2);
const { left = false, drafts = {} } = written ? JSON.parse(decodeURIComponent(written)) : {};

let hostLook = {};

function tellHost(news) {
  // The root's box shrinks with the content; scrollHeight never does.
  const height = Math.ceil(root.getBoundingClientRect().height);
  parent.postMessage({ eloCalculatorHeight: height, ...news }, "*");
}

function offsetOf(element) {
  return element ? element.getBoundingClientRect().top + scrollY : 0;
}

function targetOf(hash) {
  return document.getElementById(hash.slice(1));
}

// A host prints its frames at the height that it gave them, and is too late to ask once printing starts.
function heightOnPaper() {
  const styles = document.getElementById("on-paper");
  styles.media = "all";
  root.style.maxWidth = `${PAPER_WIDTH_PX}px`;
  const height = Math.ceil(root.getBoundingClientRect().height);
  root.style.maxWidth = "";
  styles.media = "print";
  return height;
}

function measure() {
  const position = scrollY;
  const onPaper = heightOnPaper();
  scrollTo(0, position);
  tellHost({ onPaper });
}

function writeNotes(notes) {
  window.name = ownName + (notes ? BEFORE_NOTES + encodeURIComponent(JSON.stringify(notes)) : "");
}

// A frame's tabs must stay in it, so what no link can hold waits here until the visitor returns.
function setDraftAside() {
  saveMarkup();
  drafts[formPath()] = currentDraft();
  return true;
}

function takeDraftSetAside() {
  const draft = window.restoreDraft && drafts[formPath()];
  if (draft) {
    delete drafts[formPath()];
    // What was typed on the other pages since then comes with the new page.
    const carried = document.getElementById("carried");
    restoreDraft(draft);
    document.getElementById("carried").replaceWith(carried);
    saveMarkup();
  }
}

function leave() {
  writeNotes({ left: true, drafts });
  tellHost({ leaving: true });
}

function arrive() {
  const target = targetOf(location.hash);
  writeNotes(Object.keys(drafts).length && { drafts });
  if (left) {
    // For a host that has no script.
    (target ?? root).scrollIntoView();
    setTimeout(() => target && lowerIntoView(target), HOST_SCROLLS_WITHIN_MS);
  }
  tellHost({ arrivedAt: offsetOf(target) });
}

// WebKit lets no frame scroll its host. If the frame's top is out of view, the answer comes down to meet the visitor.
function lowerIntoView(target) {
  const observer = new IntersectionObserver(([seen]) => {
    observer.disconnect();
    const hidden = seen.intersectionRect.top - target.getBoundingClientRect().top;
    if (seen.isIntersecting && hidden > 1 && root.scrollHeight > innerHeight + 1) {
      document.body.style.paddingTop = `${Math.max(0, hidden - scrollY)}px`;
      scrollBy(0, -hidden);
    }
  });
  observer.observe(root);
}

// The server checks the host's background and font, and works out colours that are readable on it.
function takeLook({ background, font }) {
  const styles = new URL(root.dataset.look, location);
  const before = styles.href;
  hostLook = { host_background: background, host_font: font };
  Object.entries(hostLook).forEach(([name, value]) => styles.searchParams.set(name, value));
  if (styles.href !== before) {
    root.dataset.look = styles.href;
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: styles.href });
    const older = all("style, link[data-of-host]");
    link.onload = () => {
      older.forEach((sheet) => sheet.remove());
      measure();
    };
    link.dataset.ofHost = "";
    document.head.append(link);
  }
}

// The next page then comes in the host's look, with no flash of white.
function passOnLook(inputs) {
  Object.entries(hostLook).forEach(([name, value]) => inputs.set(name, value));
}

// A reload of the club's page starts its frames afresh. Where a frame may use the tab's storage, it resumes.
function resumeAfterReload() {
  const key = `frame ${Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window)}`;
  try {
    const last = JSON.parse(sessionStorage.getItem(key));
    const isNew = !left && !history.state;
    const first = (!isNew && last?.first) || location.href;
    addEventListener("message", ({ source, data }) => {
      if (source === parent && data?.isRevisit && isNew && !history.state && last?.first === first && last.state) {
        history.replaceState(last.state, "", last.address);
        location.reload();
      }
    });
    const note = () => JSON.stringify({ first, address: location.pathname + location.search, state: history.state });
    addEventListener("pagehide", () => sessionStorage.setItem(key, note()));
  } catch {
    // The browser denies storage.
  }
}

resumeAfterReload();
new ResizeObserver(() => tellHost()).observe(root);
// Browsers pause observers in a frame that is out of view.
addEventListener("load", () => {
  takeDraftSetAside();
  measure();
  arrive();
});
tellHost({ wantsLook: true });
addEventListener("message", ({ source, data }) => {
  if (source === parent && data === "elo-calculator:measure") {
    measure();
  } else if (source === parent && data?.eloCalculatorLook && root.dataset.look) {
    takeLook(data.eloCalculatorLook);
  }
});
addEventListener("submit", leave);
addEventListener("formdata", ({ formData }) => passOnLook(formData), true);
addEventListener("click", (click) => {
  const link = click.target.closest("a[href]");
  if (link?.getAttribute("href").startsWith("#")) {
    const target = targetOf(link.hash);
    tellHost({ jumpTo: offsetOf(target.closest(".field") ?? target) });
  } else if (link && !link.target) {
    const inputs = new URLSearchParams(link.search);
    passOnLook(inputs);
    link.search = link.origin === new URL(location).origin ? inputs : link.search;
    leave();
  }
});
