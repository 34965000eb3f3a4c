// An adventure's page, when the game is the GM.

import { el } from "./draw.js";
import { portrait } from "./portraits.js";

function passage({ kind, text, title, tone, marks }) {
  if (kind === "note") return el("aside", el("h3", title), el("p", text));
  if (kind === "choice") return el(`p.choice.${tone}`, el("b", text), marks && el("small", marks));
  return el(`p.${kind}.${{ will: "gold", plain: "" }[tone] ?? tone}`, kind === "speech" ? `${title}: “${text}”` : text);
}

function figure(each) {
  return el(each.is_lit ? "li.lit" : "li",
    portrait(each), el("b", each.label), each.will !== null && el("span", `${each.will} will`), each.note && el("em", each.note));
}

function track({ name, count, most, goal, is_clock, about }) {
  const studs = Array.from({ length: most }, (_, at) => el(`i.${at < count ? "full" : "bare"}.${at + 1 === goal ? "goal" : ""}`));
  const node = el(is_clock ? "li.clock" : "li", el("details", el("summary", el("b", name), el("span", studs)), about));
  node.setAttribute("aria-label", `${name}: ${count} of ${most}${goal > count ? `, needs ${goal}` : ""}`);
  return node;
}

export const storyPage = ({ passages, waiting, party, faces, tracks }, board) => [
  board && el("div.board", board),
  party.length && el("ul.troupe", party.map(figure)),
  !board && tracks.length && el("ul.tracks", tracks.map(track)),
  el("article.story", !board && faces.length && el("ul.faces", faces.map(figure)), passages.map(passage)),
  waiting && el("p.notice", waiting),
];
