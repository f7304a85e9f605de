/** One player's moves, waiting at the relay. A frame takes one, and never waits for one. */
import { Button, NO_INPUT } from "../../../components/input.ts";
import { clamp } from "../../../engine/math/fixed.ts";
import { MAX_TURN } from "../../player/controls.ts";
import type { Move } from "../protocol/packets.ts";

/** The most jitter that is absorbed, in tics. The burst that follows a longer stall is folded together. */
const LONGEST_QUEUE = 6;
/** For this long, a silent player goes on as before. */
const COASTING_TICS = 6;
/** A queue that has had a move to spare for this long is only adding delay. */
const PATIENCE_TICS = 60;

export class MoveQueue {
  private readonly waiting: Move[] = [];
  private last: Move | undefined;
  private isNew = true;
  private silentTics = 0;
  private spareTics = 0;

  add(move: Move): void {
    if (this.waiting.push(move) > LONGEST_QUEUE) this.fold();
  }

  /** Gives nothing until the player's first move has come, and at least once, so that a seat's last holder leaves. */
  take(): Move | undefined {
    if (this.isNew) return void (this.isNew = false);
    this.spareTics = this.waiting.length > 1 ? this.spareTics + 1 : 0;
    if (this.spareTics > PATIENCE_TICS) this.fold();
    const { last } = this, next = this.waiting.shift();
    this.silentTics = next ? 0 : this.silentTics + 1;
    if (next || !last) return this.last = next;
    if (this.silentTics <= COASTING_TICS) return { ...last, turn: 0, pitch: 0 };
    return { ...NO_INPUT, serial: last.serial, buttons: last.buttons & Button.MouseAim };
  }

  /** Makes one move of the first two, keeping their aim and their presses. */
  private fold(): void {
    const first = this.waiting.shift()!, [second] = this.waiting;
    const carried = second.buttons & Button.WeaponChoice ? first.buttons & ~Button.WeaponChoice : first.buttons;
    this.waiting[0] = {
      ...second,
      turn: clamp(first.turn + second.turn, -MAX_TURN, MAX_TURN),
      pitch: clamp(first.pitch + second.pitch, -MAX_TURN, MAX_TURN),
      buttons: second.buttons | carried,
    };
    this.spareTics = 0;
  }
}
