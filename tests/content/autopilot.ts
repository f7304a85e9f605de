/** A player made of rules. It has nothing but the inputs that a person has, and it fights whatever it sees. */
import { Outcome } from "../../components/game.ts";
import { Button, type Input, weaponButton } from "../../components/input.ts";
import { Item, LEVEL_HORIZON, type Player, Weapon } from "../../components/player.ts";
import { Status } from "../../components/status.ts";
import { ANGLES, type Heading, toUnits } from "../../content/mapping/shapes.ts";
import { canSee } from "../../engine/geometry/sight.ts";
import { makeInput, RUN } from "../../systems/player/controls.ts";
import { halfHeight, isEnemy } from "../../systems/sprites.ts";
import { step } from "../../systems/step.ts";
import type { World } from "../../systems/world.ts";
import { findPath } from "./path_finder.ts";

/** The attempt cannot go on. */
export class Stranded extends Error {}

const TURN = 2048 / (2 * Math.PI);
const FIGHT_RANGE = toUnits(20);
/** A target that has taken no harm for this many tics is left alone for as long again. */
const PATIENCE = 70;

interface Wish {
  /** The velocity wanted, in map units a tic. */
  x?: number;
  y?: number;
  angle?: number;
  horizon?: number;
  buttons?: number;
}

export class Autopilot {
  readonly inputs: Input[] = [];
  private readonly player: Player;
  private readonly ignoredUntil = new Map<number, number>();

  /** `sidestep` is the number of tics for which it dodges each way. */
  constructor(private readonly world: World, private readonly sidestep: number) {
    this.player = world.players[0];
  }

  get finished() {
    return this.world.game.outcome === Outcome.LevelFinished;
  }

  private get where() {
    return `(${(this.player.x / 512).toFixed(1)}, ${(this.player.y / 512).toFixed(1)}) at tic ${this.inputs.length}`;
  }

  private turnTo(angle: number) {
    return ((Math.round(angle) - this.player.angle + 1024) & 2047) - 1024;
  }

  private tic({ x = 0, y = 0, angle = this.player.angle, horizon = LEVEL_HORIZON, buttons = 0 }: Wish) {
    if (this.finished) return;
    const { player, world } = this, health = world.sprite.strength[player.id];
    if (health <= 0) throw new Stranded(`died ${this.where}`);
    const pushX = x * 0.7 - player.velocityX / 16384 * 0.4, pushY = y * 0.7 - player.velocityY / 16384 * 0.4;
    const ease = Math.min(1, RUN / (Math.hypot(pushX, pushY) || 1));
    const cos = Math.cos(player.angle / TURN) * ease, sin = Math.sin(player.angle / TURN) * ease;
    const input = makeInput(player, {
      forward: pushX * cos + pushY * sin,
      strafe: pushY * cos - pushX * sin,
      turn: Math.max(-48, Math.min(48, this.turnTo(angle) / 2)),
      pitch: horizon - player.horizon,
      buttons: buttons | Button.Run | Button.MouseAim |
        (health < 40 && player.items[Item.Medkit] > 0 ? Button.Medkit : 0),
    });
    this.inputs.push(input);
    step(world, [input]);
  }

  private distanceTo(id: number) {
    return Math.hypot(this.world.sprite.x[id] - this.player.x, this.world.sprite.y[id] - this.player.y);
  }

  private middleZ(id: number) {
    return this.world.sprite.z[id] - halfHeight(this.world, id);
  }

  private threatens(id: number) {
    const { world, player } = this, { sprite } = world;
    return (sprite.status[id] === Status.Actor || sprite.status[id] === Status.Asleep) && isEnemy(world, id) &&
      sprite.strength[id] >= 0 && sprite.flags[id] !== 0 && this.distanceTo(id) < FIGHT_RANGE &&
      (this.ignoredUntil.get(id) ?? 0) <= this.inputs.length &&
      canSee(
        world,
        player.x,
        player.y,
        player.z,
        player.sector,
        sprite.x[id],
        sprite.y[id],
        this.middleZ(id),
        sprite.sector[id],
      );
  }

  private weaponFor(id: number) {
    const { player } = this, distance = this.distanceTo(id);
    const wanted = [
      ...this.world.sprite.strength[id] > 200 && distance > toUnits(7) ? [Weapon.RocketLauncher] : [],
      ...distance < toUnits(8)
        ? [Weapon.Shotgun, Weapon.Chaingun, Weapon.Pistol]
        : [Weapon.Chaingun, Weapon.Pistol, Weapon.Shotgun],
    ];
    return wanted.find((weapon) => player.hasWeapon[weapon] && player.ammo[weapon] > 0) ?? Weapon.Foot;
  }

  private aimAt(id: number): Wish {
    const { player, world: { sprite } } = this, weapon = this.weaponFor(id);
    const angle = Math.atan2(sprite.y[id] - player.y, sprite.x[id] - player.x) * TURN;
    const horizon = Math.round(LEVEL_HORIZON - (this.middleZ(id) - player.z) * 8 / this.distanceTo(id));
    const swap = weapon !== player.weapon && this.inputs.length % 16 === 0;
    const unsafe = player.weapon === Weapon.RocketLauncher && weapon !== player.weapon;
    return {
      angle,
      horizon,
      buttons: swap ? weaponButton(weapon) : Math.abs(this.turnTo(angle)) < 24 && !unsafe ? Button.Fire : 0,
    };
  }

  /** Deals with the nearest enemy in sight, and tells whether there was one. */
  private fight(dodging: boolean) {
    const { sprite } = this.world, ids = Array.from({ length: 1024 }, (_, id) => id).filter((id) => this.threatens(id));
    if (ids.length === 0 || this.finished) return false;
    const id = ids.reduce((best, other) => this.distanceTo(other) < this.distanceTo(best) ? other : best);
    const homeX = this.player.x, homeY = this.player.y;
    for (let idle = 0, tics = 0; this.threatens(id) && tics < 150 && !this.finished; tics++) {
      const strength = sprite.strength[id], aim = this.aimAt(id);
      const aside = dodging ? Math.sin(tics * Math.PI / this.sidestep) * 500 : 0,
        across = aim.angle! / TURN + Math.PI / 2;
      const x = homeX + Math.cos(across) * aside - this.player.x, y = homeY + Math.sin(across) * aside - this.player.y;
      this.tic({ ...aim, ...dodging && { x: x / 4, y: y / 4 } });
      idle = sprite.strength[id] < strength ? 0 : idle + 1;
      if (idle > PATIENCE) this.ignoredUntil.set(id, this.inputs.length + PATIENCE);
    }
    // One that was only glimpsed must not hold it on the spot.
    if (!this.threatens(id) && (this.ignoredUntil.get(id) ?? 0) < this.inputs.length) {
      this.ignoredUntil.set(id, this.inputs.length + 12);
    }
    return true;
  }

  private headFor(x: number, y: number, speed: number, more: Wish = {}) {
    const dx = x - this.player.x, dy = y - this.player.y, distance = Math.hypot(dx, dy) || 1;
    this.tic({ x: dx / distance * speed, y: dy / distance * speed, angle: Math.atan2(dy, dx) * TURN, ...more });
    return distance;
  }

  /** Walks to a place, in metres. */
  go(x: number, y: number) {
    const { player } = this, goalX = toUnits(x), goalY = toUnits(y);
    for (let tries = 0; tries < 60 && !this.finished; tries++) {
      while (this.fight(true)) tries -= 0.5;
      const path = findPath(this.world, player, goalX, goalY);
      if (!path) {
        this.headFor(goalX + tries * 977 % 4000 - 2000, goalY + tries * 613 % 4000 - 2000, 150);
        this.wait(6);
        continue;
      }
      for (let stalled = 0; path.length > 0 && stalled < 20 && !this.fight(true); stalled++) {
        const next = path.at(-1)!, far = path.at(-6) ?? path[0];
        const angle = path.length > 3 ? Math.atan2(far.y - player.y, far.x - player.x) * TURN : player.angle;
        // Cutting a corner can leave it caught there, so it picks its way once it has slowed down.
        const slow = Math.hypot(player.velocityX, player.velocityY) < 70 << 14 || path.length < 3;
        if (this.headFor(next.x, next.y, slow && stalled > 4 ? 50 : 120, { angle }) > (slow ? 110 : 260)) continue;
        path.pop();
        stalled = 0;
      }
      if (path.length > 0) continue;
      for (let tics = 0; tics < 6; tics++) {
        this.headFor(goalX, goalY, Math.hypot(goalX - player.x, goalY - player.y) / 4, { angle: player.angle });
      }
      return this;
    }
    if (this.finished) return this;

    throw new Stranded(`found no way to (${x}, ${y}) from ${this.where}`);
  }

  /** Stands its ground. */
  wait(tics: number) {
    for (const end = this.inputs.length + tics; this.inputs.length < end && !this.finished;) {
      if (!this.fight(false)) this.tic({});
    }
    return this;
  }

  /** Goes to a place, faces one way, presses the use key, and waits for what it started. */
  use(x: number, y: number, facing: Heading, tics = 26) {
    this.go(x, y);
    for (let turning = 0; turning < 14; turning++) this.tic({ angle: ANGLES[facing] });
    this.tic({ buttons: Button.Use });
    return this.wait(tics);
  }

  /** Fires at the thing that stands at a place, until it is gone. */
  shoot(x: number, y: number) {
    const { sprite } = this.world,
      id = sprite.x.findIndex((at, id) => at === toUnits(x) && sprite.y[id] === toUnits(y));
    for (let tics = 0; tics < 90 && sprite.status[id] === Status.Standable; tics++) this.tic(this.aimAt(id));
    return this.wait(20);
  }

  /** Swims in a straight line, going down or up. */
  swim(x: number, y: number, stroke: "down" | "up") {
    const buttons = stroke === "down" ? Button.Crouch : Button.Jump;
    for (let tics = 0; tics < 400; tics++) {
      this.fight(false);
      const distance = this.headFor(toUnits(x), toUnits(y), 120, { buttons });
      if (distance < 300) return this;
    }
    throw new Stranded(`could not swim to (${x}, ${y}) from ${this.where}`);
  }

  /** Passes through the surface of a pool. */
  cross(stroke: "down" | "up") {
    const startY = this.player.y, buttons = stroke === "down" ? Button.Crouch : Button.Jump;
    for (let tics = 0; tics < 120 && Math.abs(this.player.y - startY) < toUnits(100); tics++) this.tic({ buttons });
    return this;
  }
}
