// Runs on a club's page. It fits each calculator's frame to its content, and keeps the visitor at the right place in it.
(() => {
  // Every snippet loads this script, but only one copy may scroll the page.
  if (window.eloCalculatorFrames) {
    window.eloCalculatorFrames();
    return;
  }
  const MARGIN_PX = 12;
  // For each frame: its heights on screen and on paper, and whether the visitor has just left a page in it.
  const states = new WeakMap();

  function frames() {
    return [...document.querySelectorAll("iframe[data-elo-calculator]")];
  }

  function setHeight(frame, height) {
    // The host's own styles may give the frame a border, which takes room from the content.
    const inside = getComputedStyle(frame).boxSizing === "border-box";
    const border = inside ? frame.offsetHeight - frame.clientHeight : 0;
    frame.style.height = `${height + border}px`;
  }

  function fit(frame, height) {
    const bottom = () => frame.getBoundingClientRect().bottom;
    const before = bottom();
    setHeight(frame, height);
    // Not every browser holds the page still when something above the view changes its size.
    if (before <= 0) {
      scrollNow(bottom() - before);
    }
  }

  function scrollNow(distance) {
    if (distance) {
      scrollBy({ top: distance, behavior: "instant" });
    }
  }

  // Going through the frame leaves room for a host's fixed header, and works inside a box that scrolls.
  function reveal(frame, offset) {
    frame.style.scrollMarginTop = `${MARGIN_PX - offset}px`;
    frame.scrollIntoView({ block: "start", behavior: "instant" });
    frame.style.scrollMarginTop = "";
  }

  function hear(frame, news) {
    const state = states.get(frame) ?? {};
    states.set(frame, state);
    state.onPaper = Number.isFinite(news.onPaper) ? news.onPaper : state.onPaper;
    if (!state.printing) {
      state.onScreen = news.eloCalculatorHeight;
      fit(frame, state.onScreen);
    }
    if (Number.isFinite(news.shiftedBy)) {
      scrollNow(news.shiftedBy);
    }
    if (Number.isFinite(news.jumpTo)) {
      reveal(frame, news.jumpTo);
    }
    // A page that loads by itself moves nothing. Only one that the visitor asked for does.
    if (Number.isFinite(news.arrivedAt) && state.leaving) {
      reveal(frame, news.arrivedAt);
    }
    state.leaving = news.leaving || (state.leaving && !Number.isFinite(news.arrivedAt));
  }

  function setPrinting(printing) {
    for (const frame of frames().filter((frame) => states.has(frame))) {
      const state = states.get(frame);
      state.printing = printing;
      setHeight(frame, (printing && state.onPaper) || state.onScreen);
    }
  }

  addEventListener("message", (message) => {
    const frame = frames().find((frame) => frame.contentWindow === message.source);
    const height = message.data?.eloCalculatorHeight;
    if (frame && Number.isFinite(height) && height > 0) {
      hear(frame, message.data);
    }
  });
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));

  // A frame that loaded before this script has already reported its height.
  window.eloCalculatorFrames = () => {
    for (const frame of frames()) {
      frame.contentWindow?.postMessage("elo-calculator:measure", "*");
    }
  };
  window.eloCalculatorFrames();
})();
