// Draws whatever the game sends and sends back what is tapped. No rule is decided here.

import { Dock } from "./dock.js";
import { dropSpentDrafts, hasUnsentWords, keepOnlyWords } from "./drafts.js";
import { gm } from "./gm.js";
import "./keyboard.js";
import { connect } from "./link.js";
import { MapView } from "./map.js";
import { Chooser } from "./portraits.js";
import { SCREENS } from "./screens.js";
import { ignoreTapsBriefly } from "./taps.js";
import { Verdicts } from "./verdicts.js";

const TOAST_MS = 5000;
const HOME = { tab: "Hand", opened: null }; // `opened` names the draft of an offer that was tapped
const byId = (id) => document.getElementById(id);

let screen = null;
let place = { ...HOME, ...history.state };
let setAside = null; // the id of a question that waits while the player looks round
let scrolledTo = 0; // before the GM opened a form, which is where closing it leads back to
let layout, toastTimer, offlineTimer;

const sendRaw = connect(hear, setOnline);
const dock = new Dock(byId("dock"), send);
const chooser = new Chooser(send);
const map = new MapView(send);
const verdicts = new Verdicts(draw);
const restyle = () => chooser.open(screen.me.portrait);
const asked = () => screen.offers.find(({ place }) => place === "question");
const answer = (prompt) => send({ say: "answer", prompt, values: {} });

function send(message) {
  const isSent = sendRaw(message);
  if (message.say === "answer") ignoreTapsBriefly();
  if (message.say === "answer" && !isSent) toast("That was not sent. Try again once the table is found.", "refused");
  return isSent;
}

function go(to) {
  if (to.tab) scrolledTo = 0;
  place = { ...place, ...to };
  draw();
  if (!dock.offer) scrollTo(0, scrolledTo);
}

function choose(offer) {
  if (offer.form.button === "") return answer(offer.id);
  if (offer.place === "question") setAside = null;
  if (screen.say === "gm") keepOnlyWords(offer.draft);
  scrolledTo = screen.say === "gm" ? scrollY : 0;
  go({ opened: offer.place === "question" ? null : offer.draft });
}

/** Coming back to the hand brings its question back. */
function turnTo(tab) {
  setAside = tab === HOME.tab && place.tab !== tab ? null : asked()?.id;
  go({ tab });
}

/** One entry of the browser's history lies over the page's own, so Back closes a form or a tab. */
function markHistory() {
  if (history.state) history.replaceState(place, "");
  else if (dock.offer || place.tab !== HOME.tab) history.pushState(place, "");
}

addEventListener("popstate", ({ state }) => {
  if (!screen) return;
  if (!place.opened) setAside = place.tab === HOME.tab ? asked()?.id : null;
  go({ ...HOME, ...state });
});

function draw() {
  const tapped = screen.offers.find(({ draft }) => draft === place.opened);
  const question = asked();
  const waiting = question?.id === setAside ? question : null;
  if (!tapped) place.opened = null;
  const regions = { ...SCREENS, gm }[screen.say](screen, { choose, redraw: draw, answer, tab: place.tab, turnTo, waiting, restyle, map, verdicts });
  for (const [id, nodes] of Object.entries(regions)) byId(id).replaceChildren(...nodes.filter(Boolean));
  const earlier = dock.offer?.draft;
  dock.show(tapped ?? (waiting ? null : question), tapped && (() => go({ opened: null })));
  document.body.className = tapped ? "tapped" : dock.offer ? "asked" : "";
  if (dock.offer?.draft !== earlier) scrollTo(0, dock.offer ? 0 : scrolledTo);
  if (screen.say !== "hand") chooser.cancel();
  else if (dock.offer && dock.offer.draft !== earlier) chooser.setAside();
  markHistory();

  const buttons = [...document.querySelectorAll(".buttons button, .seat, .act.first")].map((node) => node.className);
  const now = JSON.stringify([screen.say, screen.seats?.map(({ label }) => label), dock.offer?.draft, tapped?.form.detail, buttons]);
  if (layout && now !== layout) ignoreTapsBriefly();
  layout = now;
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
  if (message.say === "restyled") return chooser.restyled(message);
  if (message.say === "told") return toast(message.text, "");
  if (message.say === "refused") {
    dock.refused();
    return toast(message.why, "refused");
  }
  if (screen && message.say !== screen.say) byId("toast").hidden = true;
  const hasSecrets = ["hand", "gm"].includes(message.say) || screen?.say === "gm";
  screen = { ...message, offers: [...message.offers, ...(message.more_offers ?? [])] };
  // A new character's sheet is kept until it is let in, since the GM may turn it away.
  const spent = hasSecrets ? dropSpentDrafts(screen) : [];
  if (spent.includes(place.opened)) place.opened = null;
  const open = dock.offer?.draft;
  if (hasUnsentWords(open) && !screen.offers.some(({ draft }) => draft === open)) {
    toast("The game has moved on. What you wrote is kept, in case it is asked for again.", "");
  }
  const isDone = spent.includes(dock.offer?.draft);
  if (isDone) dock.show(null);
  setOnline(true);
  draw();
  if (isDone && screen.say === "gm") scrollTo(0, scrolledTo);
}
