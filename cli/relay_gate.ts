/**
 * The gate holds the server's public port. Deno gathers the fragments of a WebSocket message with no limit and has no
 * option for one, so an endless message would take all memory. The gate passes each connection's bytes on to the
 * server, which listens on a loopback port of its own, and cuts one that sends too much without ending a message.
 */
import { setTimeout } from "node:timers/promises";
import { SNAPSHOT_LIMIT } from "../systems/net/protocol/packets.ts";
import { HOST } from "./play_site.ts";
import { type CrowdLimits, isCrowded } from "./relay_crowd.ts";

/** Twice the largest message, since the count may run ahead of the server's reading. */
export const UNFINISHED_LIMIT = 2 * SNAPSHOT_LIMIT;
/** These count connections for the page too, of which a browser opens six. */
const PASSAGE_LIMITS: CrowdLimits = { total: 2048, fromOneAddress: 256 };
const RETRY_MS = 100;
const BUFFER_BYTES = 16 << 10;

/** One connection through the gate. */
export interface Passage {
  /** The address that it really came from. */
  readonly from: string;
  /** Bytes that have gone in since the server last set this to 0, as it does at each request and message. */
  unfinished: number;
}

/** Ends when either side does, or `mayPass` says no. */
async function pump(from: Deno.Conn, to: Deno.Conn, mayPass: (bytes: number) => boolean): Promise<void> {
  const buffer = new Uint8Array(BUFFER_BYTES);
  for (let length; (length = await from.read(buffer)) !== null && mayPass(length);) {
    for (let at = 0; at < length;) at += await to.write(buffer.subarray(at, length));
  }
}

export class Gate {
  private readonly listener: Deno.TcpListener;
  /** By the port from which the server sees each come. */
  private readonly passages = new Map<number, Passage>();
  private readonly visitors = new Map<Deno.TcpConn, string>();
  private isClosed = false;

  constructor(hostname: string, port: number) {
    this.listener = Deno.listen({ hostname, port });
  }

  get port(): number {
    return this.listener.addr.port;
  }

  passageAt(port: number): Passage | undefined {
    return this.passages.get(port);
  }

  async open(serverPort: number): Promise<void> {
    while (!this.isClosed) {
      try {
        const visitor = await this.listener.accept();
        if (isCrowded(this.visitors, visitor.remoteAddr.hostname, PASSAGE_LIMITS)) visitor.close();
        // However a connection fails, it only ends.
        else this.pass(visitor, serverPort).catch(() => {});
      } catch {
        // The system is out of descriptors, or the visitor has gone already.
        if (!this.isClosed) await setTimeout(RETRY_MS);
      }
    }
  }

  close(): void {
    this.isClosed = true;
    this.listener.close();
    for (const visitor of this.visitors.keys()) visitor[Symbol.dispose]();
  }

  private async pass(visitor: Deno.TcpConn, serverPort: number): Promise<void> {
    using ending = new DisposableStack();
    ending.use(visitor);
    const passage = { from: visitor.remoteAddr.hostname, unfinished: 0 };
    this.visitors.set(visitor, passage.from);
    ending.defer(() => this.visitors.delete(visitor));
    const server = ending.use(await Deno.connect({ hostname: HOST, port: serverPort })), { port } = server.localAddr;
    this.passages.set(port, passage);
    ending.defer(() => this.passages.delete(port));
    for (const end of [visitor, server]) end.setNoDelay(true);
    await Promise.race([
      pump(visitor, server, (bytes) => (passage.unfinished += bytes) <= UNFINISHED_LIMIT),
      pump(server, visitor, () => true),
    ]);
  }
}
