// The WebSocket to a table. It keeps the seat's token, and comes back after any break.
import { language } from "./words.js";

const GONE = 4404;
const QUIET = 5000; // the milliseconds of silence before a ping
const STALLED = 5000; // and those without an answer, before the connection is given up

/** Connect. `hear` gets each message, and { type: "offline" } or { type: "gone" } at a break. */
export function connect(tableId, hear) {
  const slot = `token:${tableId}`;
  let socket, pinging, givingUp;
  let wait = 250;
  let knowsSeatIsLost = false;

  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    givingUp ??= setTimeout(drop, STALLED);
  }

  // The token travels in a message, never in an address, where logs and histories would keep it.
  // It is kept after leaving, since the server knows by it whose total to give back.
  const hello = () => send({ type: "hello", lang: language, token: localStorage.getItem(slot) });

  function stopTimers() {
    clearTimeout(pinging);
    clearTimeout(givingUp);
    givingUp = null;
  }

  function open() {
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}/api/tables/${encodeURIComponent(tableId)}?lang=${language}`);
    givingUp = setTimeout(drop, 3 * STALLED);
    socket.onopen = hello;
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      stopTimers();
      pinging = setTimeout(send, QUIET, { type: "ping" });
      wait = 250;
      if (message.type === "seated") localStorage.setItem(slot, message.token);
      if (message.code !== "bad-token" || !knowsSeatIsLost) hear(message);
      knowsSeatIsLost ||= message.code === "bad-token";
    };
  }

  function drop({ code } = {}) {
    stopTimers();
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    hear({ type: code === GONE ? "gone" : "offline" });
    if (code !== GONE) setTimeout(open, (wait = Math.min(2 * wait, 5000)));
  }

  function sit(name) {
    hello(); // with the token of another tab, if that has sat down meanwhile
    send({ type: "sit", name });
  }

  function leave() {
    knowsSeatIsLost = true;
    send({ type: "leave" });
  }

  open();
  addEventListener("storage", ({ key }) => key === slot && hello());
  return { send, hello, sit, leave };
}
