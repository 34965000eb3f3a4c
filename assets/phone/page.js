// Draws whatever the game sends and sends back what is tapped. No rule is decided here.

import { Dock } from "./dock.js";
import { connect } from "./link.js";
import { SCREENS } from "./screens.js";

const TOAST_MS = 5000;
const byId = (id) => document.getElementById(id);

let screen = null;
let tab = "Hand";
let opened = null; // the id of an offer that the player tapped
let toastTimer, offlineTimer;

const send = connect(hear, setOnline);
const dock = new Dock(byId("dock"), send);
const answer = (prompt) => send({ say: "answer", prompt, values: {} });

function choose(offer) {
  if (offer?.form.button === "") return answer(offer.id);
  opened = offer?.id;
  draw();
}

function turnTo(name) {
  tab = name;
  draw();
  byId("main").scrollTop = 0;
}

function draw() {
  const regions = SCREENS[screen.say](screen, { choose, answer, tab, turnTo });
  for (const [id, nodes] of Object.entries(regions)) byId(id).replaceChildren(...nodes.filter(Boolean));
  const tapped = screen.offers.find(({ id }) => id === opened);
  const asked = screen.offers.find(({ place }) => place === "question");
  dock.show(tapped ?? asked, tapped && (() => choose(null)));
  document.body.className = tapped ? "tapped" : asked ? "asked" : "";
}

function toast(text, kind) {
  Object.assign(byId("toast"), { textContent: text, className: kind, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").hidden = true), TOAST_MS);
}

function setOnline(online) {
  clearTimeout(offlineTimer);
  if (online) return void (byId("offline").hidden = true);
  dock.release();
  offlineTimer = setTimeout(() => (byId("offline").hidden = false), 200);
}

function hear(message) {
  if (message.say === "weighed") return dock.weighed(message);
  if (message.say === "told") return toast(message.text, "");
  if (message.say === "refused") {
    dock.release();
    return toast(message.why, "refused");
  }
  if (message.say !== screen?.say) byId("toast").hidden = true;
  screen = message;
  setOnline(true);
  draw();
}
