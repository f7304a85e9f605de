/** The log that says why: every shot, blast, deposit, loss of health and random draw. */
import { Status } from "../components/status.ts";
import { NONE } from "../engine/formats/columns.ts";
import type { RayHit } from "../engine/geometry/ray.ts";
import { tileName } from "../systems/describe.ts";
import * as draws from "../systems/random.ts";
import { isAvatar, isEnemy } from "../systems/sprites.ts";
import { BLOOD_SPLATS } from "../systems/tile_groups.ts";
import type { Shot } from "../systems/weapons/shot.ts";
import type { World } from "../systems/world.ts";
import type { Observer } from "./runner.ts";
import type { Recording } from "./table.ts";

export const LOG_KINDS = ["shot", "blast", "deposit", "damage", "random"] as const;
export type LogKind = typeof LOG_KINDS[number];

export interface LogEntry {
  readonly tic: number;
  readonly kind: LogKind;
  /** The phase or step that was running. */
  readonly system: string;
  /** The kind of shot or explosive. For a draw, the function that made it; for other harm, the system. */
  readonly cause: string;
  /** The entity that fired, blew up or gets the credit. */
  readonly source?: number;
  /** The entity that was hit. */
  readonly target?: number;
  /** The damage deposited, the health lost, a blast's greatest damage, or the number drawn. */
  readonly amount?: number;
  /** Where a shot went, once autoaim and spread had their say. */
  readonly angle?: number;
  readonly radius?: number;
  readonly note?: string;
}

export type Log = Recording<LogEntry>;

const BETWEEN_TICS = "between tics";

/** A line of a stack trace in V8, or in Firefox and Safari. */
const FRAME = /(?<name>[\w$]+)(?: \[as \w+\])?(?: \(|@)(?:.*\/(?<file>\w+\.ts):)?/;
const COMPILED_SCRIPT = /^script\d+$/;

/** The function that asked for a random number. It is read from the stack, so that no rule has to name itself. */
function drawingRule({ sprite, scripts }: World): string {
  const frames = new Error().stack!.split("\n").map((line) => FRAME.exec(line)?.groups).filter((frame) => !!frame);
  const callers = frames.slice(frames.findIndex(({ name }) => name === "random"));
  const { name = "unknown", file = "" } = callers.find(({ name }) => !Object.hasOwn(draws, name)) ?? {};
  if (COMPILED_SCRIPT.test(name)) return `script of ${tileName(sprite.tile[scripts.run.id])}`;
  return file ? `${name} in ${file}` : name;
}

export class Logger implements Observer {
  #system = BETWEEN_TICS;
  readonly #aiming = new WeakMap<Shot, LogEntry>();
  /** Each creature's tile and health, as the running system found them or last wounded them. */
  readonly #living = new Map<number, { tile: number; health: number }>();

  constructor(private readonly world: World, private readonly log: Log, private readonly kinds: readonly LogKind[]) {}

  ticStarts(): void {
    this.log.dropAfter(this.world.game.tic);
  }

  systemStarts(name: string): void {
    this.#system = name;
    if (!this.kinds.includes("damage")) return;
    const { world } = this, { sprite, byStatus } = world;
    for (const status of [Status.Player, Status.Actor, Status.Asleep]) {
      for (let id = byStatus.first[status]; id !== NONE; id = byStatus.next[id]) {
        const isCreature = isEnemy(world, id) || isAvatar(world, id);
        if (isCreature) this.#living.set(id, { tile: sprite.tile[id], health: sprite.strength[id] });
      }
    }
  }

  /** Falls, floors, drowning and scripts take health directly, so their harm is found by comparing. */
  systemEnds(): void {
    for (const id of this.#living.keys()) this.#noteDirectHarm(id, this.world.sprite.strength[id]);
    this.#living.clear();
    this.#system = BETWEEN_TICS;
  }

  fired(shot: Shot): void {
    // Blood on a wall is fired like a shot, but is none.
    if (BLOOD_SPLATS.has(shot.tile)) return;
    const { shooter: source, angle } = shot;
    const entry = this.#add("shot", tileName(shot.tile), { source, angle, note: `by ${this.#name(source)}` });
    if (entry) this.#aiming.set(shot, entry);
  }

  aimed(shot: Shot, hit?: RayHit): void {
    const entry = this.#aiming.get(shot);
    if (!entry) return;
    Object.assign(entry, { angle: shot.angle });
    if (!hit) return;
    const struck = hit.sprite !== NONE ? this.#name(hit.sprite) : hit.wall !== NONE ? `wall ${hit.wall}` : "no wall";
    Object.assign(entry, {
      target: hit.sprite === NONE ? undefined : hit.sprite,
      note: `${entry.note}, hits ${struck}`,
    });
  }

  blasted(source: number, radius: number, weakest: number, strongest: number): void {
    const { x, y, tile } = this.world.sprite, note = `from ${weakest}, at (${x[source]}, ${y[source]})`;
    this.#add("blast", tileName(tile[source]), { source, amount: strongest, radius, note });
  }

  deposited(target: number, by: number, amount: number): void {
    const { sprite, damage } = this.world, note = `${this.#name(target)} has ${damage.pending[target]} pending`;
    if (by === NONE) this.#add("deposit", "fall or squeeze", { target, amount, note });
    else this.#add("deposit", tileName(sprite.tile[by]), { source: sprite.owner[by], target, amount, note });
  }

  wounded(id: number, before: number): void {
    const { sprite, damage } = this.world, known = this.#living.get(id);
    this.#noteDirectHarm(id, before);
    if (known) known.health = sprite.strength[id];
    this.#noteLoss(id, before, sprite.strength[id], tileName(damage.cause[id]), damage.attacker[id]);
  }

  drew(amount: number): void {
    if (this.kinds.includes("random")) this.#add("random", drawingRule(this.world), { amount });
  }

  #noteDirectHarm(id: number, health: number): void {
    const known = this.#living.get(id);
    if (known?.tile === this.world.sprite.tile[id]) this.#noteLoss(id, known.health, health, this.#system);
  }

  #noteLoss(target: number, before: number, after: number, cause: string, source?: number): void {
    if (after >= before) return;
    this.#add("damage", cause, {
      source,
      target,
      amount: before - after,
      note: `${this.#name(target)} has ${after} left`,
    });
  }

  #name(id: number): string {
    return `${tileName(this.world.sprite.tile[id])} ${id}`;
  }

  #add(kind: LogKind, cause: string, fields: Partial<LogEntry>): LogEntry | undefined {
    if (!this.kinds.includes(kind)) return undefined;
    const { source, target, amount, angle, radius, note } = fields, { tic } = this.world.game;
    const entry = { tic, kind, system: this.#system, cause, source, target, amount, angle, radius, note };
    this.log.dropAfter(tic);
    this.log.push(entry);
    return entry;
  }
}
