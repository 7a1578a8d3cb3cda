// Runs inside a club's frame, and tells embed.js on the club's page how tall it is and what to bring into view.
"use strict";

// About the width of a sheet of paper, less its margins.
const PAPER_WIDTH_PX = 640;
const HOST_SCROLLS_WITHIN_MS = 200;
// A window's name outlasts its page, and needs no storage.
const LEFT = "|left a page";
const root = document.documentElement;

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

function leave() {
  window.name = window.name.replace(LEFT, "") + LEFT;
  tellHost({ leaving: true });
}

function arrive() {
  const target = targetOf(location.hash);
  if (window.name.endsWith(LEFT)) {
    window.name = window.name.replace(LEFT, "");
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

new ResizeObserver(() => tellHost()).observe(root);
// Browsers pause observers in a frame that is out of view.
addEventListener("load", () => {
  measure();
  arrive();
});
addEventListener("message", (message) => {
  if (message.source === parent && message.data === "elo-calculator:measure") {
    measure();
  }
});
addEventListener("shifted", (shift) => {
  tellHost({ shiftedBy: shift.detail });
  measure();
});
addEventListener("submit", leave);
addEventListener("click", (click) => {
  const link = click.target.closest("a[href]");
  if (link?.getAttribute("href").startsWith("#")) {
    const target = targetOf(link.hash);
    tellHost({ jumpTo: offsetOf(target.closest(".field") ?? target) });
  } else if (link && !link.target) {
    leave();
  }
});
