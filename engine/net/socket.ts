/** A WebSocket as a link. */
import type { Dial, Link, Listener, Packet } from "./link.ts";

export const RELAY_PATH = "relay";

/** A far end that has left this many bytes unread is given up. */
const UNREAD_LIMIT = 4 << 20;

export function linkOver(socket: WebSocket, listener: Listener): Link {
  const early: Packet[] = [];
  function send(packet: Packet): void {
    if (socket.readyState === WebSocket.CONNECTING) early.push(packet);
    else if (socket.bufferedAmount > UNREAD_LIMIT) socket.close();
    else if (socket.readyState === WebSocket.OPEN) socket.send(packet as string | Uint8Array<ArrayBuffer>);
  }
  socket.binaryType = "arraybuffer";
  socket.onopen = () => early.splice(0).forEach(send);
  socket.onmessage = ({ data }) => listener.receive(typeof data === "string" ? data : new Uint8Array(data));
  socket.onclose = () => listener.closed();
  return { send, close: () => socket.close() };
}

/** `address` is the page's, as `deno task play` prints it. */
export function dialRelay(address: string | URL): Dial {
  const url = new URL(RELAY_PATH, address);
  url.protocol = url.protocol.replace("http", "ws");
  return (listener) => linkOver(new WebSocket(url), listener);
}
