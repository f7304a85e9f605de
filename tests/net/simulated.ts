/** A relay and its clients in one thread, over links with delay, jitter and stalls, on a clock of their own. */
import { Button, weaponButton } from "../../components/input.ts";
import type { Player } from "../../components/player.ts";
import type { Clock, Dial, Listener, Packet } from "../../engine/net/link.ts";
import { nextSeed } from "../../engine/math/random.ts";
import type { RoomClient } from "../../systems/net/peer/client.ts";
import { type LogLimits, Relay } from "../../systems/net/relay/relay.ts";
import { PROTOCOL_VERSION } from "../../systems/net/protocol/requests.ts";
import { makeInput } from "../../systems/player/controls.ts";

export const TIC_MS = 1000 / 30;
const STALL_MS = 1000;

/** A join as a client would write it. */
export const joining = (room: string, more = {}) =>
  JSON.stringify({ type: "join", version: PROTOCOL_VERSION, room, name: "", key: "", match: "", frames: 0, ...more });

export function dice(seed: number) {
  return (sides: number) => ((seed = nextSeed(seed ^ (seed >>> 13))) >>> 8) % sides;
}

export class Network implements Clock {
  readonly relay: Relay;
  stalls = 0;
  private time = 0;
  private readonly agenda: { at: number; work(): void }[] = [];
  private readonly roll = dice(9);

  /** Each packet has one chance in `stallOdds` of holding up its link for a second. */
  constructor(
    private readonly roundTrip = 150,
    private readonly jitter = 40,
    private readonly stallOdds = Infinity,
    limits?: LogLimits,
  ) {
    this.relay = new Relay(this, limits);
    this.every(8, () => this.relay.advance());
  }

  now() {
    return this.time;
  }

  after(delay: number, work: () => void) {
    this.schedule(this.time + delay, work);
  }

  every(period: number, work: () => void) {
    this.after(period, () => {
      work();
      this.every(period, work);
    });
  }

  runTics(tics: number) {
    const end = this.time + tics * TIC_MS;
    while (this.agenda[0].at <= end) {
      const { at, work } = this.agenda.shift()!;
      this.time = at;
      work();
    }
    this.time = end;
  }

  /** `tamper` may change what the client sends, or give nothing to drop it. `cut` breaks the latest link, and loses what is on it. */
  line(tamper = (packet: Packet): Packet | undefined => packet) {
    const line = {
      cut() {},
      dial: ((client: Listener) => {
        let isCut = false;
        const up = this.lane(() => isCut), down = this.lane(() => isCut);
        const server = this.relay.accept({
          send: (packet) => down(() => client.receive(packet)),
          close: () => down(() => client.closed()),
        });
        line.cut = () => {
          isCut = true;
          server.closed();
          client.closed();
        };
        return {
          send(packet) {
            const sent = tamper(packet);
            if (sent !== undefined) up(() => server.receive(sent));
          },
          close: () => up(() => server.closed()),
        };
      }) as Dial,
    };
    return line;
  }

  private schedule(at: number, work: () => void) {
    this.agenda.splice(this.agenda.findLastIndex((entry) => entry.at <= at) + 1, 0, { at, work });
  }

  /** One direction of a link. As over TCP, a late packet holds up those behind it. */
  private lane(isCut: () => boolean) {
    let last = 0;
    return (deliver: () => void) => {
      const isStall = this.stallOdds < Infinity && this.roll(this.stallOdds) === 0;
      if (isStall) this.stalls++;
      const delay = this.roundTrip / 2 + this.roll(this.jitter + 1) - this.jitter / 2 + (isStall ? STALL_MS : 0);
      this.schedule(last = Math.max(last, this.time + delay), () => isCut() || deliver());
    };
  }
}

/** Gives a function that makes a player's next input. */
export function restlessInputs(seed: number) {
  const roll = dice(seed * 7919 + 1);
  let controls = {};
  return (player: Player) => {
    if (roll(8) === 0) {
      const buttons = (roll(2) ? Button.Fire : 0) | (roll(3) ? 0 : Button.Use) | (roll(6) ? 0 : Button.Jump) |
        (roll(8) ? 0 : weaponButton(roll(12)));
      controls = { forward: roll(120) - 30, strafe: roll(161) - 80, turn: roll(61) - 30, buttons };
    }
    return makeInput(player, controls);
  };
}

/** Gives a function that plays one restless tic. */
export function botFor(client: RoomClient, seed: number) {
  const next = restlessInputs(seed);
  return () => void client.play(client.player && next(client.player));
}
