/** The server: the site, and beside it the relay's WebSocket. */
import { isIP } from "node:net";
import { InputError } from "../engine/formats/input_error.ts";
import { REAL_CLOCK } from "../engine/net/link.ts";
import { linkOver, RELAY_PATH } from "../engine/net/socket.ts";
import { Relay } from "../systems/net/relay.ts";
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

function explain(error: unknown, host: string, port: number): InputError {
  return error instanceof Deno.errors.AddrInUse
    ? new InputError(`port ${port}`, "it is in use by another program; choose another with --port")
    : new InputError(`${host}, port ${port}`, `${(error as Error).message}; choose another with --host or --port`);
}

export function listen(site: Site, options: ServerOptions): Server {
  const { port, host = HOST, names = [] } = options, isOtherName = otherNames(options), sockets = new Sockets();
  let gate: Gate | undefined, server: Deno.HttpServer<Deno.NetAddr>;
  const publicPort = (): number => gate?.port ?? server.addr.port,
    answer = createHandler(site, publicPort, isOtherName);

  function handle(request: Request, { remoteAddr }: Deno.ServeHandlerInfo<Deno.NetAddr>): Response {
    const passage = gate ? gate.passageAt(remoteAddr.port) : { from: remoteAddr.hostname, unfinished: 0 };
    if (!passage) return respond(403, `use port ${publicPort()}`);
    passage.unfinished = 0;
    const isForRelay = isOwnHost(request.headers.get("host"), publicPort(), isOtherName) &&
      URL.parse(request.url)?.pathname === `/${RELAY_PATH}`;
    return isForRelay ? sockets.accept(request, passage) : answer(request);
  }

  try {
    // A name means a proxy, which lets other machines in as another host does.
    if (host !== HOST || names.length > 0) gate = new Gate(host, port);
    server = Deno.serve({ hostname: HOST, port: gate ? 0 : port, onListen(): void {} }, handle);
  } catch (error) {
    sockets.close();
    gate?.close();
    throw explain(error, host, port);
  }
  gate?.open(server.addr.port);
  const shown = EVERY_ADDRESS.includes(host) ? HOST : isIP(host) === 6 ? `[${host}]` : host;
  return {
    address: `http://${shown}:${publicPort()}/`,
    finished: server.finished,
    [Symbol.asyncDispose](): Promise<void> {
      sockets.close();
      gate?.close();
      return server.shutdown();
    },
  };
}
