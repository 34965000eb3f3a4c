// An adventure's page, when the game is the GM.

import { el } from "./draw.js";

function passage({ kind, text, title, tone, marks }) {
  if (kind === "note") return el("aside", el("h3", title), el("p", text));
  if (kind === "choice") return el(`p.choice.${tone}`, el("b", text), marks && el("small", marks));
  return el(`p.${kind}.${tone === "will" ? "gold" : tone}`, kind === "speech" ? `${title}: “${text}”` : text);
}

export const storyPage = ({ passages, waiting }) =>
  [el("article.story", passages.map(passage)), waiting && el("p.notice", waiting)];
