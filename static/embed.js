// Runs on a club's page, and fits each calculator's frame to its content.
(() => {
  function frames() {
    return [...document.querySelectorAll("iframe[data-elo-calculator]")];
  }

  function fit(frame, height) {
    // The host's own styles may give the frame a border, which takes room from the content.
    const inside = getComputedStyle(frame).boxSizing === "border-box";
    const border = inside ? frame.offsetHeight - frame.clientHeight : 0;
    frame.style.height = `${height + border}px`;
  }

  addEventListener("message", (message) => {
    const frame = frames().find((frame) => frame.contentWindow === message.source);
    const height = message.data?.eloCalculatorHeight;
    if (frame && Number.isFinite(height) && height > 0) {
      fit(frame, height);
    }
  });

  // A frame that loaded before this script has already reported its height.
  for (const frame of frames()) {
    frame.contentWindow?.postMessage("elo-calculator:measure", "*");
  }
})();
