// The form that rises from the bottom of the screen, where the thumb is.

import { button, el } from "./draw.js";
import { control } from "./fields.js";

// A tap meant for what was there before must not answer a question that has only just appeared.
const SETTLE_MS = 350;
const WEIGH_MS = 80;

function bar({ label, percent, share, tone }) {
  const fill = el("i");
  fill.style.width = `${share * 100}%`;
  return el(`div.chance.${tone}${share ? "" : ".never"}`, el("span", label), el("span.track", fill), el("b", percent));
}

export class Dock {
  constructor(node, send) {
    Object.assign(this, { node, send, offer: null, values: {} });
  }

  /** Shows an offer, or nothing. What was entered survives for as long as the id stays the same. */
  show(offer, onCancel) {
    const unchanged = JSON.stringify(offer) === JSON.stringify(this.offer);
    const earlier = offer?.id === this.offer?.id ? this.values : null;
    this.offer = offer;
    this.node.hidden = !offer;
    if (!offer) return this.node.replaceChildren();
    if (!unchanged) this.build(earlier ?? {}, onCancel);
    if (!earlier) this.arrive();
    this.weigh();
  }

  build(earlier, onCancel) {
    const { form } = this.offer;
    this.values = {};
    this.forecast = el("div.forecast");
    this.submit = button("lit", () => this.answer(), form.button);
    const fields = form.fields.map((field) =>
      control(field, earlier[field.key], (value) => {
        this.values[field.key] = value;
        this.weigh();
      }));
    this.node.className = `${form.secret ? "secret" : ""} ${fields.length > 1 ? "long" : ""}`;
    // The number that the odds follow stays in sight, however long the lists above it are.
    const pinned = el("div.pinned", this.offer.has_forecast && fields.pop());
    this.node.replaceChildren(
      el("div.scroll",
        form.secret && el("p.kicker", "For your eyes only"),
        el("h2", form.title),
        form.detail && el("p.detail", form.detail),
        fields),
      pinned,
      this.forecast,
      el("div.buttons", onCancel && button("plain", onCancel, "Cancel"), this.submit));
    this.release();
  }

  arrive() {
    const submit = this.submit;
    submit.setAttribute("aria-disabled", "true");
    setTimeout(() => submit.removeAttribute("aria-disabled"), SETTLE_MS);
    if (this.offer.place === "question" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }

  weigh() {
    this.weighing ??= setTimeout(() => {
      this.weighing = null;
      if (this.offer?.has_forecast) this.send({ say: "weigh", prompt: this.offer.id, values: this.values });
    }, WEIGH_MS);
  }

  weighed({ prompt, forecast }) {
    if (prompt !== this.offer?.id) return;
    this.forecast.replaceChildren(
      el(forecast.chances.length > 3 ? "div.chances.many" : "div.chances", forecast.chances.map(bar)),
      el(forecast.allowed ? "p" : "p.warning", forecast.remark));
    this.submit.disabled = !forecast.allowed;
  }

  answer() {
    if (this.submit.hasAttribute("aria-disabled")) return;
    if (!this.send({ say: "answer", prompt: this.offer.id, values: this.values })) return;
    this.node.inert = true;
    this.submit.textContent = "Sent…";
  }

  /** Lets the form be used again, after a refusal or a lost connection. */
  release() {
    this.node.inert = false;
    if (this.offer) this.submit.textContent = this.offer.form.button;
  }
}
