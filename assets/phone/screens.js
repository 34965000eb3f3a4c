// The three screens: the lobby, waiting for the GM, and a seat's own hand.

import { draftOf } from "./drafts.js";
import { button, coins, die, el, mark } from "./draw.js";
import { token } from "./link.js";
import { portrait } from "./portraits.js";
import { storyPage } from "./story.js";

const cover = () => el("div.cover");

export const heading = (game, title) => [el("p.kicker", game), title && el("h1", title)];

function will({ will, most_will }) {
  const counters = coins(most_will ?? will, (at) => (at < will ? "" : "spent"));
  return el("div.will", el("b", `${will}`), counters);
}

/** A trait may have its labels after a line break. */
function entry({ text, tone }) {
  const [trait, ...labels] = text.split("\n");
  return el(`li.${tone}`, trait, labels.map((line) => el("small", line)));
}

function part(title, body, note, extra) {
  if (!body) return el("div.part.row.down", el("h3", title), el("div.hidden"));
  return el("div.part", el("div.row", el("h3", title), extra), body, note && el("p.note", note));
}

function card(sheet, buttonsAt = () => [], restyle = null) {
  const parts = [...sheet.parts, ...sheet.more_parts].map(({ title, entries, note }) => {
    const list = entries && el("ul", entries.map(entry));
    return part(title, list, note, buttonsAt(title));
  });
  return el("article.card",
    el("div.row.name", portrait(sheet), el("h2", sheet.label), sheet.badge && el("span.badge", sheet.badge)),
    part("Will", sheet.will === null ? null : will(sheet), "", buttonsAt("will")),
    parts,
    restyle && el("div.part", el("div.row", el("h3", "Portrait"), button("small", restyle, "Change it"))),
    buttonsAt("seat").map((leave) => el("div.part", el("div.row", el("h3", "Your seat"), leave))));
}

/** A row of dice for each who threw. */
function throws(faces) {
  const owners = [...new Map(faces.map(({ owner, seat }) => [owner, seat]))];
  return owners.map(([owner, seat]) =>
    el(owner ? "div.throw.owned" : "div.throw",
      owner && el("p.owner", mark(seat), el("span", owner)),
      el("div.dice", faces.filter((face) => face.owner === owner).map(die))));
}

export function scoreboard(scores) {
  const rows = scores.map(({ label, seat, points, note, has_won }) =>
    el(has_won ? "li.row.won" : "li.row",
      mark(seat), el("span", label), (has_won || note) && el("em", has_won ? "Wins" : note), el("b", `${points}`)));
  return scores.length && el("ol.scores", rows);
}

const notices = (entries) => entries.map(({ text, tone }) => el(`p.notice.${tone}`, text));

export function banner({ headline, detail, about, tone, faces }) {
  const node = el(`div.banner.${tone}`,
    faces.some(({ owner }) => owner) ? el("div.throws", throws(faces)) : throws(faces),
    el("div.words", about && el("p.about", about), el("h2", headline), detail && el("p", detail)));
  node.setAttribute("role", "status");
  return node;
}

export const logLine = ({ text, seat }) => el("li", seat === null ? el("i") : mark(seat), el("span", text));

/** In an adventure, what takes one tap moves the story on, and so is lit. */
function buttons(screen, place, classes, choose) {
  const places = place === "hand" ? [place, "beside hand"] : [place];
  return screen.offers
    .filter((offer) => places.includes(offer.place) && !offer.is_early)
    .map((offer) => button(screen.story && !offer.form.button ? "lit" : classes, () => choose(offer), el("span", offer.label)));
}

function lobby(screen, { choose, answer }) {
  const seats = screen.seats.map((seat) =>
    button("seat", () => answer(seat.prompt), portrait(seat), el("span", seat.label)));
  return {
    top: heading(screen.game, "Who are you tonight?"),
    main: [
      cover(),
      screen.note && el("p.notice", screen.note),
      screen.offers.some(({ draft }) => draftOf(draft)) && el("p.notice", "The sheet that you began is kept."),
      el("div.seats", seats.length ? seats : el("p.empty", "No seat is free, but there may be room for somebody new.")),
    ],
    foot: [el("div.buttons", buttons(screen, "hand", seats.length ? "plain" : "lit", choose))],
  };
}

function waiting(screen, { choose }) {
  return {
    top: heading(screen.game, "Knock, knock"),
    main: [cover(), el("div.waiting",
      el("p", "You have asked to play"), el("h2", screen.name),
      el("output.code", screen.code), el("p", screen.has_gm ? "Tell the GM this number." : "Let yourself in at the computer, by this number."))],
    foot: [el("div.buttons", buttons(screen, "hand", "plain", choose))],
  };
}

let shownPicture = null; // kept, or every new screen would fetch it again

function handout({ words, picture }) {
  if (!picture) return el("article.handout", words);
  const address = `map?${new URLSearchParams({ layer: "handout", version: picture, token })}`;
  if (shownPicture?.getAttribute("src") !== address) {
    shownPicture = Object.assign(el("img.handout"), { src: address, alt: "A picture from the GM" });
  }
  return shownPicture;
}

function hand(screen, { choose, tab, turnTo, waiting, restyle, map, verdicts }) {
  const tabs = {
    Hand: () => [
      screen.claims && el("p.notice", `The GM has yet to look at ${screen.claims > 1 ? `${screen.claims} claims` : "your claim"}.`),
      ...verdicts.fresh(screen.verdicts).map(({ text }) => button("notice.verdict", () => verdicts.putAway(), text)),
      card(screen.me, (place) => buttons(screen, place, "small", choose), screen.me.portrait && restyle),
    ],
    ...(screen.map && { Map: () => [map.show(screen)] }),
    Table: () => (screen.others.length ? screen.others.map((other) => card(other)) : [el("p.empty", "Nobody else is here yet.")]),
    Log: () => [...screen.verdicts.map(({ text }) => el("p.notice", text)), el("ol.log", screen.log.map(logLine).reverse())],
  };
  const open = tab in tabs ? tab : "Hand";
  const nav = Object.keys(tabs).map((name) => button(name === open ? "tab.open" : "tab", () => turnTo(name), name));
  const told = !screen.story ? [banner(screen.banner)] : open === "Hand" ? storyPage(screen.story, screen.map && map.show(screen)) : [];
  const shown = screen.handout && handout(screen.handout);
  const offers = buttons(screen, "hand", "plain", choose);
  if (waiting) offers.push(button("lit", () => choose(waiting), "Answer"));
  return {
    top: heading(screen.game, screen.story?.title ?? screen.scene),
    main: open === "Map" ? [shown, ...tabs.Map()] : [...notices(screen.standing), shown, ...told, scoreboard(screen.scores), ...tabs[open]()],
    foot: [offers.length && el("div.buttons", offers), el("nav", nav)],
  };
}

export const SCREENS = { lobby, waiting, hand };
