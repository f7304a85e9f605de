/** The server: the site, and beside it the relay's WebSocket. */
import { isIP } from "node:net";
import { InputError } from "../engine/formats/input_error.ts";
import { REAL_CLOCK } from "../engine/net/link.ts";
import { linkOver, RELAY_PATH } from "../engine/net/socket.ts";
import { Relay } from "../systems/net/relay/relay.ts";
import { createHandler, HOST, isOwnHost, respond, type Site } from "./play_site.ts";
import { type CrowdLimits, isCrowded } from "./relay_crowd.ts";
import { Gate, type Passage } from "./relay_gate.ts";

export const SOCKET_LIMITS: CrowdLimits = { total: 512, fromOneAddress: 32 };
/** A quarter of a tic. */
const ADVANCE_MS = 8;
/** A socket that answers no ping for this long is closed. */
const IDLE_SECONDS = 20;
const EVERY_ADDRESS = ["0.0.0.0", "::"];

export interface ServerOptions {
  readonly port: number;
  /** The address to listen on. */
  readonly host?: string;
  /** Other names by which the server is reached, at any port. */
  readonly names?: readonly string[];
}

export interface Server extends AsyncDisposable {
  readonly address: string;
  readonly finished: Promise<void>;
}

/** Browsers let any page open a socket, but say whose it is. Other programs name no origin. */
function isOwnOrigin({ headers }: Request): boolean {
  const origin = headers.get("origin");
  return origin === null || URL.parse(origin)?.host === headers.get("host")?.toLowerCase();
}

/** Another site cannot pose as a bare address, so a server on every address answers to all of them. */
function otherNames({ host = HOST, names = [] }: ServerOptions): (header: string) => boolean {
  const known = [...host === HOST ? [] : [host], ...names].map((name) => name.toLowerCase());
  return (header) => {
    const name = URL.parse(`http://${header}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
    return known.includes(name) || (EVERY_ADDRESS.includes(host) && isIP(name) !== 0);
  };
}

class Sockets {
  private readonly relay = new Relay(REAL_CLOCK);
  /** Each with the address that it came from. */
  private readonly open = new Map<WebSocket, string>();
  private readonly timer = setInterval(() => this.relay.advance(), ADVANCE_MS);

  accept(request: Request, passage: Passage): Response {
    if (!isOwnOrigin(request)) return respond(403, "the relay serves only its own page");
    if (isCrowded(this.open, passage.from, SOCKET_LIMITS)) return respond(503, "too many connections");
    let upgrade: Deno.WebSocketUpgrade;
    try {
      upgrade = Deno.upgradeWebSocket(request, { idleTimeout: IDLE_SECONDS });
    } catch {
      return respond(400, "this is a WebSocket");
    }
    const { socket, response } = upgrade;
    const listener = this.relay.accept(linkOver(socket, {
      receive(packet): void {
        passage.unfinished = 0;
        listener.receive(packet);
      },
      closed: () => end(),
    }));
    // A handshake that breaks off gives an error and no close.
    const end = socket.onerror = (): void => {
      this.open.delete(socket);
      listener.closed();
    };
    this.open.set(socket, passage.from);
    return response;
  }

  close(): void {
    clearInterval(this.timer);
    for (const socket of this.open.keys()) socket.close();
  }
}

function openGate(host: string, port: number): Gate {
  try {
    return new Gate(host, port);
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new InputError(`port ${port}`, "it is in use by another program; choose another with --port");
    }
    throw new InputError(`${host}, port ${port}`, `${(error as Error).message}; choose another with --host or --port`);
  }
}

export function listen(site: Site, options: ServerOptions): Server {
  const { host = HOST } = options, gate = openGate(host, options.port), { port } = gate, sockets = new Sockets();
  const isOtherName = otherNames(options), answer = createHandler(site, () => port, isOtherName);
  const server = Deno.serve({ hostname: HOST, port: 0, onListen(): void {} }, (request, { remoteAddr }) => {
    const passage = gate.passageAt(remoteAddr.port);
    if (!passage) return respond(403, `use port ${port}`);
    passage.unfinished = 0;
    const isForRelay = isOwnHost(request.headers.get("host"), port, isOtherName) &&
      URL.parse(request.url)?.pathname === `/${RELAY_PATH}`;
    return isForRelay ? sockets.accept(request, passage) : answer(request);
  });
  gate.open(server.addr.port);
  const shown = EVERY_ADDRESS.includes(host) ? HOST : isIP(host) === 6 ? `[${host}]` : host;
  return {
    address: `http://${shown}:${port}/`,
    finished: server.finished,
    [Symbol.asyncDispose](): Promise<void> {
      sockets.close();
      gate.close();
      return server.shutdown();
    },
  };
}
