// The WebSocket to a table. It keeps the seat's token, and comes back after any break.
import { language } from "./words.js";

const GONE = 4404;

/** Connect. `hear` gets each message, and { type: "offline" } or { type: "gone" } at a break. */
export function connect(tableId, hear) {
  const slot = `token:${tableId}`;
  let socket;
  let wait = 250;

  const send = (message) =>
    socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
  // The token travels in a message, never in an address, where logs and histories would keep it.
  const hello = () => send({ type: "hello", lang: language, token: localStorage.getItem(slot) });

  function open() {
    const origin = location.origin.replace(/^http/, "ws");
    socket = new WebSocket(`${origin}/api/tables/${encodeURIComponent(tableId)}?lang=${language}`);
    socket.onopen = () => {
      wait = 250;
      hello();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.type === "seated") localStorage.setItem(slot, message.token);
      if (message.code === "bad-token") localStorage.removeItem(slot);
      hear(message);
    };
    socket.onclose = ({ code }) => {
      hear({ type: code === GONE ? "gone" : "offline" });
      if (code !== GONE) setTimeout(open, (wait = Math.min(2 * wait, 5000)));
    };
  }

  function leave() {
    if (send({ type: "leave" }) !== false) localStorage.removeItem(slot);
  }

  open();
  return { send, hello, leave };
}
