/** A client's link to the relay, made again whenever it breaks or falls silent. */
import { InputError } from "../../../engine/formats/input_error.ts";
import type { Clock, Dial, Link, Packet } from "../../../engine/net/link.ts";
import type { Join, Request } from "../protocol/requests.ts";

const REDIAL_MS = 1000;
const REDIALS = 30;
/** A link that has brought nothing for this many of the player's tics is taken for dead. */
const SILENT_TICS = 300;

export interface ConnectionEvents {
  /** What opens each link. */
  greeting(): Join;
  /** What it throws goes to `failed`. */
  receive(packet: Packet): void;
  broke(): void;
  failed(error: Error): void;
}

export class Connection {
  /** Whether the relay has answered on this link. */
  isUp = false;
  private link: Link | undefined;
  /** A relay that has never answered is not tried again. */
  private redialsLeft = 0;
  private silentTics = 0;
  private isClosed = false;

  constructor(private readonly dial: Dial, private readonly clock: Clock, private readonly events: ConnectionEvents) {}

  open(): void {
    if (this.isClosed) return;
    const link: Link = this.link = this.dial({
      receive: (packet) => this.link === link && this.receive(packet),
      closed: () => this.link === link && this.redial(),
    });
    this.send(this.events.greeting());
  }

  send(message: Request | Uint8Array): void {
    this.link?.send(message instanceof Uint8Array ? message : JSON.stringify(message));
  }

  /** Call it at each tic in which a frame is due. */
  expectFrame(): void {
    if (this.isUp && ++this.silentTics > SILENT_TICS) this.redial();
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
  }

  private receive(packet: Packet): void {
    this.isUp = true;
    this.redialsLeft = REDIALS;
    this.silentTics = 0;
    try {
      this.events.receive(packet);
    } catch (error) {
      this.events.failed(error as Error);
    }
  }

  private hangUp(): void {
    const { link } = this;
    this.link = undefined;
    this.isUp = false;
    link?.close();
  }

  private redial(): void {
    if (this.redialsLeft-- <= 0) return this.events.failed(new InputError("relay", "it cannot be reached"));
    this.hangUp();
    this.clock.after(REDIAL_MS, () => this.open());
    this.events.broke();
  }
}
