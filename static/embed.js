// Runs on a club's page. It fits each calculator's frame to its content, tells it how the page looks,
// and keeps the visitor at the right place in it.
(() => {
  // Every snippet loads this script, but only one copy may scroll the page.
  if (window.eloCalculatorFrames) {
    window.eloCalculatorFrames();
    return;
  }
  const MARGIN_PX = 12;
  const DARK_PAGE = "#121212";
  const TRANSITION_MS = 500;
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

  // Paints the colours over one another, since only the browser can read every way to write one.
  function blend(colours) {
    const canvas = document.createElement("canvas").getContext("2d");
    for (const colour of colours) {
      canvas.fillStyle = colour;
      canvas.fillRect(0, 0, 1, 1);
    }
    return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  }

  function isLight([red, green, blue]) {
    return 0.3 * red + 0.59 * green + 0.11 * blue > 128;
  }

  function backgroundBehind(frame) {
    const styles = [];
    for (let element = frame; element; element = element.parentElement) {
      styles.unshift(getComputedStyle(element));
    }
    const hasLightText = isLight(blend([styles[styles.length - 1].color]));
    const plain = hasLightText ? DARK_PAGE : "#fff";
    const colour = blend([plain, ...styles.map((style) => style.backgroundColor)]);
    // A picture may hide the colour. The page's text then tells whether it is light or dark.
    const hasPicture = styles.some((style) => style.backgroundImage !== "none");
    return hasPicture && isLight(colour) === hasLightText ? blend([plain]) : colour;
  }

  function tellLook(frame) {
    const fonts = getComputedStyle(frame).fontFamily;
    const isSerif = !/sans/i.test(fonts) && /serif|times|georgia|garamond|palatino|baskerville|cambria/i.test(fonts);
    const digits = backgroundBehind(frame).map((channel) => channel.toString(16).padStart(2, "0"));
    const look = { background: digits.join(""), font: isSerif ? "serif" : "sans" };
    const isRevisit = /reload|back_forward/.test(performance.getEntriesByType("navigation")[0]?.type);
    frame.contentWindow?.postMessage({ eloCalculatorLook: look, isRevisit }, "*");
  }

  function hear(frame, news) {
    if (news.wantsLook) {
      tellLook(frame);
    }
    const state = states.get(frame) ?? {};
    states.set(frame, state);
    state.onPaper = Number.isFinite(news.onPaper) ? news.onPaper : state.onPaper;
    if (!state.printing) {
      state.onScreen = news.eloCalculatorHeight;
      fit(frame, state.onScreen);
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

  // A site's own switch between light and dark changes an attribute near its root, and may fade to its new colours.
  const tellAll = () => [0, TRANSITION_MS].forEach((delay) => setTimeout(() => frames().forEach(tellLook), delay));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tellAll);
  for (const element of [document.documentElement, document.body].filter(Boolean)) {
    new MutationObserver(tellAll).observe(element, { attributes: true });
  }
  // Its stylesheets may still be on their way.
  addEventListener("load", tellAll);

  // A frame that loaded before this script has already reported its height.
  window.eloCalculatorFrames = () => {
    for (const frame of frames()) {
      frame.contentWindow?.postMessage("elo-calculator:measure", "*");
      tellLook(frame);
    }
  };
  window.eloCalculatorFrames();
})();
