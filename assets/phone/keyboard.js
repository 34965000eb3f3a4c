// Keeps the field being typed in above the keyboard, which covers the page without resizing it.

const MARGIN = 12;

function showField() {
  const field = document.activeElement.closest(".field:has(input, textarea)");
  const { height, offsetTop, scale } = visualViewport;
  const covered = field ? Math.max(0, innerHeight - height * scale) : 0;
  document.documentElement.style.paddingBottom = `${covered}px`; // room to scroll into
  if (!field) return;
  const { top, bottom } = field.getBoundingClientRect();
  const below = bottom + MARGIN - (offsetTop + height);
  const above = top - MARGIN - offsetTop;
  if (below > 0) scrollBy(0, below);
  else if (above < 0) scrollBy(0, Math.max(above, below));
}

function moveOn(event) {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
  event.preventDefault();
  const fields = [...document.querySelectorAll("input, textarea")];
  const next = fields[fields.indexOf(event.target) + 1];
  if (next) next.focus();
  else event.target.blur();
}

visualViewport.addEventListener("resize", showField);
addEventListener("focusin", ({ target }) => target.matches("input, textarea") && showField());
addEventListener("input", showField);
addEventListener("keydown", moveOn);
