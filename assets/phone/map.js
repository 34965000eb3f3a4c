// The map, as the table sees it. A tap picks one of the squares that the game says are in reach.

import { button, el } from "./draw.js";
import { token } from "./link.js";
import { portrait } from "./portraits.js";

const SIDES = [6, 10, 16, 24, 36, 48, 72]; // of a square, in pixels
const NAMED_FROM = 36;
const BOARD = { margins: 30, height: 240 }; // the room for a story's map, in pixels
const same = (one, other) => `${one}` === `${other}`;

function squareName([column, row]) {
  const letter = (at) => String.fromCharCode(65 + at);
  return `${column < 26 ? "" : letter(Math.floor(column / 26) - 1)}${letter(column % 26)}${row + 1}`;
}

/** "Outrider 2" is "O2". */
const initials = (label) => [...label][0] + (label.match(/ (\d+)$/)?.[1] ?? "");

function labelled(node, name) {
  node.setAttribute("aria-label", name);
  return node;
}

export class MapView {
  constructor(send) {
    this.send = send;
    this.zoomed = null; // the side of a square, once the player has chosen one
    this.middle = null; // in squares, so that it outlasts a redraw and a zoom
    [this.picture, this.ground] = [el("img"), el("img")].map((image) => Object.assign(image, { alt: "" }));
    this.pieces = el("div.pieces");
    this.sheet = el("div.sheet", this.picture, this.ground, this.pieces);
    this.window = el("div.window", this.sheet);
    this.window.addEventListener("scroll", () => this.noteMiddle());
    this.foot = el("div.buttons");
    this.said = el("p.said");
    this.foes = el("ul.foes");
    this.node = el("div.map", this.said, this.window, this.foes, this.foot);
  }

  show(screen) {
    const mine = screen.map.figures.find(({ is_mine }) => is_mine)?.square;
    if (!same(mine, this.mine) || !this.middle) this.middle = mine?.map((at) => at + 0.5) ?? [0, 0];
    if (!screen.map.reach.some((square) => same(square, this.chosen))) this.chosen = null;
    Object.assign(this, { screen, mine });
    this.draw();
    return this.node;
  }

  /** A story's map is small, and opens whole, with its foes and exits in sight. */
  get side() {
    const { map, story } = this.screen;
    const whole = Math.min((document.body.clientWidth - BOARD.margins) / map.columns, BOARD.height / map.rows);
    return this.zoomed ?? (story ? Math.floor(whole) : NAMED_FROM);
  }

  /** Only as much as is clear or stood on, so that nobody is lost in the fog. */
  bounds() {
    const { clear, figures, columns, rows } = this.screen.map;
    const boxes = [clear, ...figures.map(({ square: [x, y] }) => [x, y, x + 1, y + 1])].filter(Boolean);
    const edge = (pick, at) => pick(...boxes.map((box) => box[at]));
    if (!boxes.length || this.screen.story) return [0, 0, columns, rows];
    return [edge(Math.min, 0) - 0.5, edge(Math.min, 1) - 0.5, edge(Math.max, 2) + 0.5, edge(Math.max, 3) + 0.5];
  }

  place(node, [left, top, right = left + 1, bottom = top + 1]) {
    const px = (squares) => `${squares * this.side}px`;
    const [x, y] = this.corner;
    Object.assign(node.style, { left: px(left - x), top: px(top - y), width: px(right - left), height: px(bottom - top) });
    return node;
  }

  /** An image shows its old picture until the new one has come, so it keeps its old place too. */
  fetch(image, layer, version, lies) {
    const address = `map?${new URLSearchParams({ layer, version, token })}`;
    image.hidden = !version;
    image.onload = () => this.place(image, (image.lies = lies));
    if (version && image.getAttribute("src") !== address) image.src = address;
    this.place(image, image.lies ?? lies);
  }

  draw() {
    const { map, banner, offers, story } = this.screen;
    const bounds = this.bounds();
    const offer = offers.find(({ place }) => place === "map");
    this.corner = bounds.slice(0, 2);
    this.place(this.sheet, bounds);
    this.fetch(this.ground, "ground", map.ground, [0, 0, map.columns, map.rows]);
    this.fetch(this.picture, "picture", map.picture, map.clear ?? [0, 0]);
    const steps = (offer ? map.reach : []).map((square) => {
      const step = button(same(square, this.chosen) ? "step.chosen" : "step", () => this.choose(square));
      return this.place(labelled(step, squareName(square)), square);
    });
    const exits = (story?.exits ?? []).map((square) => this.place(el("b.exit", "EXIT"), square));
    this.pieces.replaceChildren(...steps, ...exits, ...map.figures.map((figure) => this.figure(figure)));
    const foes = story ? map.figures.filter(({ is_npc, will }) => is_npc && will !== null) : [];
    this.foes.replaceChildren(...foes.map(({ label, will }) => el("li", el("b", label), ` ${will} will`)));
    this.said.replaceChildren(el("b", banner.headline), " ", el("span", banner.detail));
    const waits = steps.length ? "Tap a square" : "No move now";
    const move = button("lit", () => this.move(offer), this.chosen ? `Move to ${squareName(this.chosen)}` : waits);
    move.disabled = !(offer && this.chosen);
    const zoom = (by, sign, name) => labelled(button("plain", () => this.zoomBy(by), sign), name);
    this.foot.replaceChildren(zoom(-1, "−", "Zoom out"), zoom(1, "+", "Zoom in"), move);
    queueMicrotask(() => this.scrollToMiddle()); // once the page has put it back
  }

  figure(figure) {
    const marks = ["mine", "npc", "out"].filter((mark) => figure[`is_${mark}`]);
    const name = !figure.is_mine && this.name(figure);
    return this.place(el(["div.figure", ...marks].join("."), portrait(figure), name), figure.square);
  }

  /** In full where it would cover nobody. Otherwise foes, who may look alike, wear initials. */
  name(figure) {
    const [column, row] = figure.square;
    const isInTheWay = ({ square: [x, y] }) => Math.abs(x - column) <= 1 && (y === row + 1 || (y === row && x !== column));
    const { map, story } = this.screen;
    if (!story && this.side >= NAMED_FROM && !map.figures.some(isInTheWay)) return el("small", figure.label);
    return (story ? figure.is_npc : this.side >= NAMED_FROM) && el("small.initials", initials(figure.label));
  }

  choose(square) {
    this.chosen = square;
    this.draw();
  }

  move(offer) {
    const [column, row] = this.chosen;
    this.send({ say: "answer", prompt: offer.id, values: { column, row } });
  }

  zoomBy(by) {
    const further = SIDES.filter((side) => (side - this.side) * by > 0);
    this.zoomed = further.at(by > 0 ? 0 : -1) ?? this.side;
    this.draw();
  }

  noteMiddle() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
    const middle = [scrollLeft + clientWidth / 2, scrollTop + clientHeight / 2];
    if (clientWidth) this.middle = middle.map((pixels, at) => pixels / this.side + this.corner[at]);
  }

  scrollToMiddle() {
    const [x, y] = this.middle.map((squares, at) => (squares - this.corner[at]) * this.side);
    this.window.scrollTo(x - this.window.clientWidth / 2, y - this.window.clientHeight / 2);
  }
}
