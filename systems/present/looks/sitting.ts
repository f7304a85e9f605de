import { NONE } from "../../../engine/formats/columns.ts";
import { angleOf } from "../../../engine/math/angle.ts";
import type { ShownSprite, SpriteQueue } from "../../../engine/render/mod.ts";
import { type Motion, Pose } from "../motion.ts";
import type { Viewing } from "../viewing.ts";

/** The circumstances in which sprites are being dressed. */
export class Sitting {
  /** The eye, or its reflection. */
  eyeX = 0;
  eyeY = 0;
  gaze = 0;
  /** In a mirror or on a monitor, where players see their own bodies. */
  isIndirect = false;
  /** The last tic in which an explosion was in view, or NONE. */
  blastTic: number = NONE;
  /** Room for a rule to work in. */
  readonly pose: Pose = new Pose();

  constructor(readonly viewing: Viewing, readonly motion: Motion) {}

  /** The direction from the eye to a sprite. */
  bearing(id: number): number {
    const { sprite } = this.viewing.world;
    return angleOf(sprite.x[id] - this.eyeX, sprite.y[id] - this.eyeY);
  }

  /** Whether the picture is taken from inside the viewer's body. */
  get isFirstPerson(): boolean {
    const { world, player, settings } = this.viewing;
    return !this.isIndirect && !settings.chase && player.camera === NONE && world.game.demoCamera === NONE;
  }
}

/** Changes how one kind of sprite looks. */
export type LookRule = (shown: ShownSprite, sitting: Sitting, queue: SpriteQueue) => void;

export function hide(shown: ShownSprite): void {
  shown.repeatX = shown.repeatY = 0;
}

/** The `status` of a shadow or a label, which puts it behind the sprite that it belongs to. */
export const COMPANION_STATUS = 99;
