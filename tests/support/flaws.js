// What a player would dislike about the page as it stands, one line a flaw.
() => {
  const found = new Set();
  const channels = (color) => color.match(/[\d.]+/g).map(Number);
  const groundOf = (element) => {
    const [r, g, b, alpha = 1] = channels(getComputedStyle(element).backgroundColor);
    if (alpha === 1) return [r, g, b];
    return groundOf(element.parentElement).map((under, n) => under * (1 - alpha) + [r, g, b][n] * alpha);
  };
  const light = (color) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, share, n) => {
      const value = color[n] / 255;
      return sum + share * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  const hasBrokenWord = (element) =>
    [...element.childNodes].some((node) =>
      [...(node.data ?? "").matchAll(/[\p{L}\d]{2,24}/gu)].some(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1;
      }),
    );
  for (const element of document.body.querySelectorAll("*")) {
    const box = element.getBoundingClientRect(), style = getComputedStyle(element);
    if (!element.checkVisibility({ contentVisibilityAuto: true, opacityProperty: true })) continue;
    const flaw = (what) => found.add(`${what}: ${element.ariaLabel ?? element.textContent.slice(0, 40)}`);
    if (element.matches("button, input, textarea") && Math.min(box.width, box.height) < 47.9) flaw("small target");
    if (!element.closest(".sideways, .rail") && (box.right > innerWidth + 1 || box.left < -1)) flaw("off the screen");
    if (element.matches("button") && element.scrollWidth > element.clientWidth + 1) flaw("spills over");
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    if (hasBrokenWord(element)) flaw("broken word");
    if (!element.closest(".bar") && style.overflowX === "hidden" && element.scrollWidth > element.clientWidth + 1) flaw("cut off");
    if (parseFloat(style.fontSize) < 14) flaw("small text");
    const lights = [light(channels(style.color)), light(groundOf(element))];
    if (Math.max(...lights) / Math.min(...lights) < 4.5) flaw("faint text");
  }
  return [...found];
}
