// The connection to the game. It mends itself, and the token brings the phone back to its seat.

const CHECK_MS = 4000;
const RETRY_MS = [250, 500, 1000, 2000, 4000];

function ownToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    return (localStorage.token ??= fresh);
  } catch {
    return fresh; // with storage blocked, the seat lasts until the page is reloaded
  }
}

export const token = ownToken();

/** The code in the GM's link. It leaves the address at once, so no history or bookmark has it. */
function takePairingCode() {
  const [, code] = location.hash.match(/^#gm=(.*)/) ?? [];
  if (code !== undefined) history.replaceState(history.state, "", location.pathname);
  return code;
}

export function connect(onMessage, onStatus) {
  let socket, retry;
  let failures = 0;
  let heard = true;
  let code = takePairingCode();

  function drop() {
    clearTimeout(retry);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    onStatus(false);
  }

  function open() {
    drop();
    heard = true;
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.onopen = () => {
      send({ say: "hello", token });
      if (code !== undefined) send({ say: "pair", code });
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard = true;
      failures = 0;
      if (["gm", "refused"].includes(message.say)) code = undefined;
      if (message.say !== "ping") onMessage(message);
    };
    socket.onclose = () => {
      drop();
      retry = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
    };
  }

  // Nothing is queued while offline: by the time it arrived, the question might be another.
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  }

  setInterval(() => {
    if (!heard) return open();
    heard = !socket;
    send({ say: "ping" });
  }, CHECK_MS);
  addEventListener("online", open);
  addEventListener("hashchange", () => {
    code = takePairingCode();
    open();
  });
  document.addEventListener("visibilitychange", () => document.hidden || open());
  open();
  return send;
}
