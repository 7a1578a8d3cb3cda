// Runs on a club's page, and fits each calculator's frame to its content.
(() => {
  const frames = () => document.querySelectorAll("iframe[data-elo-calculator]");
  addEventListener("message", ({ source, data }) => {
    const height = data?.eloCalculatorHeight;
    if (!(Number.isFinite(height) && height > 0)) return;
    for (const frame of frames()) {
      if (frame.contentWindow !== source) continue;
      // The host's own styles may give the frame a border, which takes room from the content.
      const border = getComputedStyle(frame).boxSizing === "border-box" ? frame.offsetHeight - frame.clientHeight : 0;
      frame.style.height = `${height + border}px`;
    }
  });
  // A frame that loaded before this script has already reported its height.
  for (const frame of frames()) frame.contentWindow?.postMessage("elo-calculator:measure", "*");
})();
