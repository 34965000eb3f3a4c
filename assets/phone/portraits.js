// Faces on cards, and the chooser. The game draws them and decides what each step gives.

import { button, el, mark, token } from "./draw.js";

const address = (fields) => `portrait?${new URLSearchParams(fields)}`;

/** A face ringed in its seat's colour, or in a game without faces a figure or the seat's token. */
export function portrait({ seat, portrait: parts, picture = "", figure }) {
  if (figure) return el("span.standing", Object.assign(el("img"), { alt: "", src: address({ figure, seat }) }), token(seat));
  if (!parts) return token(seat);
  const shape = mark(seat);
  const node = el("span.portrait", Object.assign(el("img"), { alt: "", src: address({ parts, picture }) }), el("span.token", shape));
  node.style.setProperty("--seat", shape.firstChild.getAttribute("fill"));
  return node;
}

export class Chooser {
  constructor(send) {
    this.send = send;
    this.parts = null;
    this.bust = Object.assign(el("img"), { alt: "" });
    this.dials = el("div.dials");
    this.node = el("dialog.chooser",
      el("div.stage", this.bust, button("plain", () => this.restyle({ shuffle: true }), "Shuffle")),
      this.dials,
      el("div.buttons", button("plain", () => this.cancel(), "Cancel"), button("lit", () => this.keep(), "Keep it")));
    this.node.setAttribute("aria-label", "Your portrait");
  }

  open(parts) {
    this.parts ??= parts;
    this.restyle({});
    document.body.append(this.node);
    this.node.showModal();
  }

  /** Makes way for a question. Opening it again carries on from here. */
  setAside() {
    this.node.close();
  }

  cancel() {
    this.parts = null;
    this.node.close();
  }

  keep() {
    if (this.send({ say: "wear", portrait: this.parts })) this.cancel();
  }

  restyle(step) {
    this.send({ say: "restyle", portrait: this.parts, ...step });
  }

  restyled({ portrait: parts, dials }) {
    if (!this.node.open) return;
    this.parts = parts;
    this.bust.src = address({ parts, bust: 1 });
    this.dials.replaceChildren(...dials.map((dial, at) => this.row(dial, at)));
  }

  row({ label, part, paint }, dial) {
    const step = (classes, name, change, sign) => {
      const node = button(classes, () => this.restyle({ dial, ...change }), sign);
      node.setAttribute("aria-label", name);
      return node;
    };
    const what = label.toLowerCase();
    const colour = paint ? step("swatch", `Next ${what} colour`, { colour: 1 }) : el("i");
    colour.style.background = paint;
    return el("div.dial",
      step("turn", `Previous ${what}`, { part: -1 }, "‹"),
      el("p", el("small", label), part),
      step("turn", `Next ${what}`, { part: 1 }, "›"),
      colour);
  }
}
