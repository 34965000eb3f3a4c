// The form that rises from the bottom of the screen, where the thumb is.

import { draftOf, keepDraft } from "./drafts.js";
import { button, el } from "./draw.js";
import { control } from "./fields.js";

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

  /** Shows an offer, or nothing. A new id alone rebuilds nothing, so the keyboard stays up. */
  show(offer, onCancel) {
    const before = this.offer;
    const isNew = offer?.draft !== before?.draft;
    this.offer = offer;
    this.node.hidden = !offer;
    if (!offer) return this.node.replaceChildren();
    if (isNew || JSON.stringify(offer.form) !== JSON.stringify(before.form)) this.build(onCancel);
    if (offer.id !== before?.id) this.release();
    if (isNew && offer.place === "question" && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    this.weigh();
  }

  build(onCancel) {
    const { form, draft, has_forecast } = this.offer;
    const earlier = draftOf(draft)?.values ?? {};
    let isBuilt = false;
    this.values = {};
    this.forecast = el("div.forecast");
    const fields = form.fields.map((field) =>
      control(field, earlier[field.key], (value) => {
        this.values[field.key] = value;
        if (isBuilt) keepDraft(draft, { values: this.values, typedAt: Date.now() });
        if (isBuilt) showWhatApplies();
        this.weigh();
      }));
    const controls = [...fields];
    const showWhatApplies = () =>
      form.fields.forEach(({ when }, at) => (controls[at].hidden = Boolean(when) && !this.values[when[0]].includes(when[1])));
    showWhatApplies();
    isBuilt = true;
    this.submit = button("lit", () => this.answer(false), form.button);
    const other = form.other_button && button("lit", () => this.answer(true), form.other_button);
    this.node.className = [form.secret && "secret", fields.length > 1 && "long", has_forecast && "weighed"].filter(Boolean).join(" ");
    // The number that the odds follow stays in sight, however long the lists above it are.
    const pinned = has_forecast && form.fields.at(-1)?.kind === "amount" && fields.pop();
    this.node.replaceChildren(
      el("div.asking",
        form.secret && el("p.kicker", "For your eyes only"),
        el("h2", form.title),
        form.detail && el("p.detail", form.detail),
        fields),
      el("div.answering",
        pinned,
        this.forecast,
        el(other ? "div.buttons.two" : "div.buttons", onCancel && button("plain", onCancel, "Cancel"), other, this.submit)));
    this.release();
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

  answer(other) {
    const { id, draft } = this.offer;
    if (!this.send({ say: "answer", prompt: id, values: this.values, other })) return;
    keepDraft(draft, { values: this.values, sentAs: id });
    this.node.inert = true;
    this.submit.textContent = "Sent…";
  }

  refused() {
    if (this.node.inert && this.offer) keepDraft(this.offer.draft, { values: this.values, typedAt: Date.now() });
    this.release();
  }

  /** Lets the form be used again, after a refusal or a lost connection. */
  release() {
    this.node.inert = false;
    if (this.offer) this.submit.textContent = this.offer.form.button;
  }
}
