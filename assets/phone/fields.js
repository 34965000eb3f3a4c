// The controls of a form. Each takes its earlier value, if any, and reports every value it holds.

import { button, coins, el } from "./draw.js";

function amount({ label, low, high, coins: asCoins, start }, earlier, report) {
  const number = el("output");
  const row = el("div.stake");
  const less = button("step", () => set(value - 1), "−");
  const more = button("step", () => set(value + 1), "+");
  less.setAttribute("aria-label", "Less");
  more.setAttribute("aria-label", "More");
  let value;

  function set(wanted) {
    value = Math.max(low, Math.min(high, wanted));
    number.textContent = value;
    less.disabled = value === low;
    more.disabled = value === high;
    counters.forEach((coin, at) => coin.classList.toggle("staked", at < value));
    report(value);
  }

  row.append(coins(asCoins ? high : 0, () => ""));
  const counters = row.querySelectorAll(".coin");
  counters.forEach((coin, at) => coin.addEventListener("click", () => set(value === at + 1 ? at : at + 1)));
  set(earlier ?? start ?? low);
  return el("div.field.amount", el("h3", label), el("div.stepper", less, number, more), counters.length && row);
}

const cardPart = ({ title, entries }) => [el("small", title), el("span", entries.map(({ text }) => text).join(" · "))];

/** A story's choice has its marks after a line break. */
const choice = ([text, ...marks]) => [el("b", text), ...marks.map((line) => el("span", line))];

function pick({ label, options, many, start }, earlier, report) {
  let chosen;
  const chips = options.map(({ value, label, tone, parts }) =>
    button(`chip.${parts.length ? "dealt" : tone}`, () => set(many ? toggled(value) : [value]),
      parts.length ? parts.flatMap(cardPart) : tone.startsWith("story") ? choice(label.split("\n")) : label));
  const toggled = (value) => (chosen.includes(value) ? chosen.filter((v) => v !== value) : [...chosen, value]);

  function set(wanted) {
    chosen = options.map(({ value }) => value).filter((value) => wanted.includes(value));
    chips.forEach((chip, at) => chip.setAttribute("aria-pressed", chosen.includes(options[at].value)));
    report(chosen);
  }

  set(earlier ?? start);
  return el("div.field", el("h3", label), el(many ? "div.chips" : "div.chips.one", chips));
}

function text({ label, hint, letters, lines, start }, earlier, report) {
  const input = el(lines ? "textarea" : "input");
  Object.assign(input, { placeholder: hint, value: earlier ?? start, autocomplete: "off", dir: "auto" });
  if (lines) input.rows = 3;
  else input.enterKeyHint = "next";
  input.maxLength = lines ? letters * 4 : letters * 2; // the game counts exactly, and says so
  input.addEventListener("input", () => report(input.value));
  report(input.value);
  return el("label.field", el("h3", label), input);
}

export const control = (field, earlier, report) => ({ amount, pick, text })[field.kind](field, earlier, report);
