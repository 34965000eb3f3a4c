// A tap meant for what was there before, such as the second of a double tap, does nothing.

const SETTLE_MS = 500;
let timer;

export function ignoreTapsBriefly() {
  document.body.setAttribute("aria-disabled", "true");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.removeAttribute("aria-disabled"), SETTLE_MS);
}

function swallow(event) {
  if (!document.body.hasAttribute("aria-disabled")) return;
  event.preventDefault();
  event.stopPropagation();
}

for (const kind of ["mousedown", "click"]) addEventListener(kind, swallow, true);
