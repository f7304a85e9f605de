/** How loud a sound is in each ear, from where it is and where the listener is. */
import type { GameEvent } from "../../../components/events.ts";
import type { Player } from "../../../components/player.ts";
import type { Gains } from "../../../engine/audio/mod.ts";
import { NONE, readOrZero } from "../../../engine/formats/columns.ts";
import { canSee } from "../../../engine/geometry/sight.ts";
import { angleDelta, angleOf, HALF_TURN, QUARTER_TURN } from "../../../engine/math/angle.ts";
import { distance2d, distance3d } from "../../../engine/math/distance.ts";
import { FIRST_ECHO_TAG } from "../../sectors/sector_sound.ts";
import { hasSoundFlag, SoundFlag } from "../../sound_flags.ts";
import { Sound } from "../../sounds.ts";
import { isAvatar, isInMap, playerOf } from "../../sprites.ts";
import { sourceState } from "../../standables/sound_source.ts";
import { SectorTag, SectorTagBit } from "../../tags.ts";
import { Tile } from "../../tiles.ts";
import type { World } from "../../world.ts";

/** In map units. A sound is at its loudest up to the first, fades evenly to nothing, and is dropped past the last. */
const NEAR = 6720;
const SILENT = 16320;
const EARSHOT = 31444;
/** A sound source's own range counts as this distance. */
const SOURCE_RANGE = 16384;
/** A sound that is out of sight is this much farther off. */
const HIDDEN = 33 / 32;
/** z units above both ends at which sight is tested. */
const SIGHT_LIFT = 24 << 8;
/** Nothing travels so many map units in a tic. A sprite that seems to has been replaced by another in its slot. */
const LEAP = 4096;

const LOUDEST = 1 - NEAR / SILENT;
export const AT_THE_EAR: Gains = { left: LOUDEST, right: LOUDEST };

/** These are at their loudest from any distance. */
export const BLASTS: readonly number[] = [Sound.RocketBlast, Sound.PipeBombBlast, Sound.TripBombBlast];

/** Where a sound comes from. It follows its sprite, and stays where it was when that is gone. */
export class Emitter {
  x: number;
  y: number;
  z: number;
  sector: number = NONE;
  /** True of a mapper's sound source, which is never out of earshot and never hidden. */
  readonly isFixture: boolean;
  #isAttached = true;

  /** A `source` of NONE is the listener. */
  constructor(world: World, readonly source: number, { x, y, z }: Pick<GameEvent, "x" | "y" | "z">) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.isFixture = readOrZero(world.sprite.tile, source) === Tile.SoundSource;
    this.follow(world);
  }

  follow(world: World): void {
    const { sprite } = world, id = this.source;
    this.#isAttached &&= id !== NONE && isInMap(world, id) &&
      (isAvatar(world, id) || distance2d(sprite.x[id] - this.x, sprite.y[id] - this.y) < LEAP);
    if (!this.#isAttached) return;
    this.x = sprite.x[id];
    this.y = sprite.y[id];
    this.z = sprite.z[id];
    this.sector = sprite.sector[id];
  }

  /** The player whose body or hologram makes the sound, if any. */
  speaker(world: World, listener: Player): Player | undefined {
    if (this.source === NONE) return listener;
    return this.#isAttached && isAvatar(world, this.source) ? playerOf(world, this.source) : undefined;
  }
}

/** A player's ears, which are at the security camera while they look through one. */
export class Ears {
  readonly #x: number;
  readonly #y: number;
  readonly #z: number;
  readonly #sector: number;
  readonly #angle: number;

  constructor(readonly world: World, readonly player: Player) {
    const { sprite } = world, { camera } = player, isOwn = camera === NONE;
    this.#x = isOwn ? player.x : sprite.x[camera];
    this.#y = isOwn ? player.y : sprite.y[camera];
    this.#z = isOwn ? player.z : sprite.z[camera];
    this.#sector = isOwn ? player.sector : sprite.sector[camera];
    this.#angle = isOwn ? player.angle + player.glance : sprite.angle[camera];
  }

  get areUnderwater(): boolean {
    return readOrZero(this.world.sector.lotag, this.player.sector) === SectorTag.Underwater;
  }

  /** Undefined if the sound is out of earshot. The far ear loses it evenly, until it is straight to one side. */
  gains(sound: number, emitter: Emitter): Gains | undefined {
    const isOwn = emitter.speaker(this.world, this.player) === this.player;
    const reckoned = (isOwn ? 0 : this.#distance(emitter)) + this.world.program.sounds[sound]!.extraDistance;
    const distance = BLASTS.includes(sound) ? 0 : reckoned * (isOwn || this.#sees(emitter) ? 1 : HIDDEN);
    if (distance > EARSHOT && !emitter.isFixture) return undefined;
    const isEverywhere = hasSoundFlag(this.world, sound, SoundFlag.Everywhere);
    const level = isEverywhere ? LOUDEST : Math.max(0, Math.min(LOUDEST, 1 - distance / SILENT));
    const dx = emitter.x - this.#x, dy = emitter.y - this.#y;
    const turn = isOwn || (dx === 0 && dy === 0) ? 0 : angleDelta(this.#angle, angleOf(dx, dy));
    const farEar = level * (1 - Math.min(Math.abs(turn), HALF_TURN - Math.abs(turn)) / QUARTER_TURN);
    return turn > 0 ? { left: farEar, right: level } : { left: level, right: farEar };
  }

  #distance({ x, y, z, sector, source, isFixture }: Emitter): number {
    const distance = distance3d(x - this.#x, y - this.#y, (z - this.#z) >> 4), { world } = this;
    const { sound, range } = sourceState(world);
    // In a door or a lift, the same tag holds a second sound instead.
    const hasRange = isFixture && sound[source] < FIRST_ECHO_TAG &&
      (readOrZero(world.sector.lotag, sector) & SectorTagBit.Kind) < SectorTag.PartingDoor;
    return hasRange ? distance * SOURCE_RANGE / Math.max(1, range[source] + 1) : distance;
  }

  #sees({ x, y, z, sector, isFixture }: Emitter): boolean {
    return isFixture ||
      canSee(this.world, this.#x, this.#y, this.#z - SIGHT_LIFT, this.#sector, x, y, z - SIGHT_LIFT, sector);
  }
}
