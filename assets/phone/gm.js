// The GM's screen: what waits for a ruling, every sheet, and the game's buttons under the thumb.

import { button, el } from "./draw.js";
import { portrait } from "./portraits.js";
import { banner, heading, logLine, scoreboard } from "./screens.js";

const SHORT_PANEL = 3; // parts; a longer one has its buttons first, or they would be out of sight
const unfolded = new Set(); // the sheets whose other buttons are showing

let before = null; // the last screen

/** A panel that the GM's own tap brought is scrolled to. One that a player brought moves nothing. */
function followTap(screen, nodes) {
  const isNew = ({ place, title }) => !before.panels.some((old) => old.place === place && old.title === title);
  const brought = before && before.answered !== screen.answered && nodes[screen.panels.findIndex(isNew)];
  if (brought) requestAnimationFrame(() => brought.scrollIntoView());
  before = screen;
}

function part({ title, entries, note }, buttons = []) {
  const list = entries?.map(({ text, tone }) => el(`li.${tone}`, text)) ?? [];
  return el("div.part.row",
    el("div.lines", el("h3", title), el("ul", list), note && el("p.note", note)),
    buttons);
}

function panel({ place, kicker, title, seat, parts }, at) {
  const buttons = at(place, "plain");
  buttons[0]?.classList.replace("plain", "lit");
  const row = buttons.length && el("div.buttons", buttons);
  const read = parts.map((each) => part(each));
  return el("article.panel",
    el("div.row", seat !== null && portrait({ seat }), el("div.lines", el("p.kicker", kicker), el("h2", title))),
    parts.length > SHORT_PANEL ? [row, ...read] : [...read, row]);
}

/** The buttons under the thumb lie over the foot of the page, so this scrolls clear of them. */
function bringIntoView(node) {
  const foot = document.getElementById("foot");
  const hidden = node.getBoundingClientRect().bottom - (getComputedStyle(foot).position === "sticky" ? foot.getBoundingClientRect().top : innerHeight);
  if (hidden > 0) scrollBy(0, hidden + 8);
}

function sheet({ who, card }, at, redraw) {
  const amount = [el("i.coin"), el("b", `${card.will}`), card.most_will !== null && el("small", `/${card.most_will}`)];
  const [dial] = at(`will ${who}`, "purse");
  const purse = card.will !== null && (dial ?? el("span.purse"));
  if (purse) purse.replaceChildren(...amount.filter(Boolean));
  dial?.setAttribute("aria-label", `${card.label}'s will`);

  const others = at(`under ${who}`, "act");
  const isOpen = unfolded.has(who);
  const fold = button("fold", () => {
    const cards = () => [...document.querySelectorAll(".brief")];
    const number = cards().indexOf(fold.closest(".brief"));
    redraw(isOpen ? unfolded.delete(who) : unfolded.add(who));
    if (!isOpen) bringIntoView(cards()[number]);
  }, "⋯");
  fold.setAttribute("aria-label", `More for ${card.label}`);
  fold.setAttribute("aria-expanded", isOpen);
  const buttons = [...at(`sheet ${who}`, "act.first"), ...(isOpen ? others : [])];
  return el("article.card.brief",
    el("div.row.name",
      portrait(card),
      el("div.lines", el("h2", card.label), card.badge && el("p.state", card.badge)),
      purse,
      others.length && fold),
    [...card.parts, ...card.more_parts].map((each) => part(each, at(`part ${who} ${each.title}`, "act.first"))),
    buttons.length && el("div.acts", buttons));
}

export function gm(screen, { choose, tab, turnTo, redraw }) {
  const places = new Map();
  for (const offer of screen.offers) places.set(offer.place, [...(places.get(offer.place) ?? []), offer]);
  const at = (place, classes) =>
    (places.get(place) ?? []).map((offer) => button(classes, () => choose(offer), el("span", offer.label)));

  const tabs = {
    Hand: () => (screen.sheets.length ? screen.sheets.map((each) => sheet(each, at, redraw)) : [el("p.empty", "Nobody is here yet.")]),
    Log: () => [el("ol.log", screen.log.map(logLine).reverse())],
    More: () => [el("div.buttons.menu", at("more", "plain"))],
  };
  const open = tab in tabs ? tab : "Hand";
  const nav = Object.keys(tabs).map((name) =>
    button(name === open ? "tab.open" : "tab", () => turnTo(name), name === "Hand" ? "Sheets" : name));
  // The panels may have scrolled out of sight, so the tab that leads back to them counts them.
  if (screen.panels.length) nav[0].dataset.count = screen.panels.length;
  const rows = [at("hand", "plain"), at("main", "lit")].map((row) => row.length && el("div.buttons.thumb", row));
  const panels = screen.panels.map((each) => panel(each, at));
  followTap(screen, panels);
  return {
    top: heading(`GM · ${screen.game}`, screen.scene),
    main: [banner(screen.banner), ...panels, scoreboard(screen.scores), ...tabs[open]()],
    foot: [...rows, el("nav", nav, at("undo", "tab.undo"))],
  };
}
