// Small pieces of the page. Strings only ever become text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";
const MOST_COINS = 20;

const SEATS = [
  ["#f08a5d", "M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20z"],
  ["#7fb5f0", "M12 1.5L22.5 20.5H1.5z"],
  ["#c39bf2", "M12 .5L23.5 12L12 23.5L.5 12z"],
  ["#9bd770", "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12z"],
  ["#f5d547", "M3 3h18v18H3z"],
  ["#f58fb8", "M12 .5l3.2 7.7l8.3 .7l-6.3 5.4l1.9 8.2L12 18.1l-7.1 4.4l1.9-8.2L.5 8.9l8.3-.7z"],
  ["#5fd6cf", "M8.5 1.5h7v7h7v7h-7v7h-7v-7h-7v-7h7z"],
  ["#e6e0d0", "M12 1l11 8l-4.2 13H5.2L1 9z"],
  ["#ff6b6b", "M1.5 3.5h21L12 22.5z"],
  ["#8f9bff", "M12 1a11 11 0 1 0 0 22a11 11 0 1 0 0-22zm0 5.5a5.5 5.5 0 1 1 0 11a5.5 5.5 0 1 1 0-11z"],
  ["#d9a066", "M3 2h18l-7 10l7 10H3l7-10z"],
  ["#c6f060", "M15 .5L3.5 14h7L9 23.5L20.5 10h-7z"],
];

const DIE_OUTLINES = {
  4: "M12 1L23.5 21H.5z",
  6: "M5 2h14q3 0 3 3v14q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z",
  8: "M12 0l10.5 6v12L12 24L1.5 18V6z",
  10: "M12 0l11.5 10v5L12 24L.5 15v-5z",
  12: "M12 0l7 2.3l4.4 6v7.4l-4.4 6L12 24l-7-2.3l-4.4-6V8.3l4.4-6z",
};

/** `el("p.quiet", "words")`. Children that are empty or false are left out. */
export function el(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.className = classes.join(" ").trim();
  if (children.some((child) => typeof child === "string" && child)) node.dir = "auto";
  node.append(...children.flat().filter(Boolean));
  return node;
}

export function button(classes, onTap, ...children) {
  const node = el(`button.${classes}`, ...children);
  node.type = "button";
  node.addEventListener("click", onTap);
  return node;
}

function shape(outline, colour) {
  const svg = document.createElementNS(SVG, "svg");
  const path = document.createElementNS(SVG, "path");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", outline);
  path.setAttribute("fill", colour);
  svg.append(path);
  return svg;
}

export function mark(seat) {
  const lap = Math.floor(seat / SEATS.length); // as on the table, colours shift when shapes repeat
  const [colour] = SEATS[(seat + 5 * lap) % SEATS.length];
  const [, outline] = SEATS[seat % SEATS.length];
  return shape(outline, colour);
}

export const token = (seat) => el("span.token", mark(seat));

const HEART = "M12 22C-7 9 5-4 12 6C19-4 31 9 12 22z";
const TICK = "M1 13l3.5-3.5L9 14L19.5 3.5L23 7L9 21z";

export function die({ size, face, kind, success, free }) {
  const node = el(`span.die.d${size}.${kind}${success === false ? ".missed" : ""}`,
    shape(DIE_OUTLINES[size], "currentColor"),
    el("b", `${face}`),
    success && el("i.counts", shape(TICK, "currentColor")),
    free && el("i.free", shape(HEART, "currentColor")));
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", [`d${size} showing ${face}`, success && "a success", free && "free"].filter(Boolean).join(", "));
  return node;
}

/** A row of counters, or nothing when there are too many to count by eye. */
export function coins(count, classOf) {
  const length = count > MOST_COINS ? 0 : count;
  return el("span.coins", Array.from({ length }, (_, at) => el(`i.coin.${classOf(at)}`)));
}
