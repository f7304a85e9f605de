/** A level in the player's hands. */
import { writeDemo } from "../../systems/demos/demo.ts";
import type { PendingLook } from "../../systems/present/mod.ts";
import type { World } from "../../systems/world.ts";
import type { Library } from "../data/library.ts";
import type { Game } from "../game.ts";
import { lacksPointer } from "../input/pointer_lock.ts";
import { notify } from "../notices.ts";
import type { Session } from "../session.ts";
import { TicClock } from "../tic_clock.ts";
import type { Act } from "./act.ts";

export class Playing implements Act {
  readonly look: PendingLook;
  private readonly clock = new TicClock();

  constructor(private readonly game: Game, readonly library: Library, readonly session: Session) {
    const { look } = game.inputs.pilot;
    look.clear();
    this.look = look;
  }

  get world(): World {
    return this.session.world;
  }

  get fraction(): number {
    return this.game.panel?.isHolding ? 1 : this.clock.fraction;
  }

  get isDead(): boolean {
    const { sprite, players: [player] } = this.world;
    return player.deathTilt !== 0 || sprite.strength[player.id] <= 0;
  }

  get isRecording(): boolean {
    return this.session.recorder?.isRecording ?? false;
  }

  /** With Ctrl bound to an action, a slip to Ctrl+W is likely. */
  get isWorthAsking(): boolean {
    const { keymap, isPlaying } = this.game.inputs;
    return this.isRecording ||
      (isPlaying && Boolean(keymap.actionOf("ControlLeft") ?? keymap.actionOf("ControlRight")));
  }

  get advice(): string {
    if (this.isDead) return `Press ${this.game.inputs.capFor("use")} to try again`;
    return lacksPointer() ? "Click to look with the mouse · Esc for the menu" : "";
  }

  advance(seconds: number): void {
    const { game, session } = this, { pilot } = game.inputs, [player] = session.world.players;
    if (game.isPaused) return;
    pilot.pass(player, seconds);
    const { ticsPerSecond } = session.world.profile;
    for (let tics = this.clock.advance(seconds, ticsPerSecond); tics > 0 && !session.isOver; tics--) {
      session.step(pilot.takeInput(player));
      pilot.look.settle(player);
      game.audio.hear(session.world, 0);
    }
    game.redraw();
    if (!this.isRecording) this.endRecording();
    if (session.isOver) game.director.conclude(this);
  }

  leave(): void {
    this.endRecording();
  }

  /** Puts what has been recorded, if anything, among the demos. Play goes on. */
  async endRecording(): Promise<void> {
    const { session } = this, demo = session.recorder?.demo;
    session.recorder = undefined;
    if (!demo?.tics.length) return;
    const name = `${session.stop.title}.dmo`;
    if (await this.game.demos.add(name, writeDemo(demo))) notify(`${name} is now under Demos`);
  }
}
