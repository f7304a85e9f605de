import { addComponent, hasComponent, removeComponent } from "bitecs";
import { deleteSprite } from "../components/entities.ts";
import type { Player } from "../components/player.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { formatTable } from "../engine/formats/text_table.ts";
import { isFree } from "../engine/geometry/sprite_lists.ts";
import { statusName, tileName } from "../systems/describe.ts";
import { saturate16 } from "../systems/spawn/create.ts";
import type { World } from "../systems/world.ts";
import { checkKeys } from "./checks.ts";
import type { Component, ComponentSchema } from "./components.ts";

/** A live view of one entity's slot. Other columns are in `world.sprite`, `world.body` and `world.damage`, by `id`. */
export class Entity {
  readonly #world: World;

  constructor(world: World, readonly id: number) {
    this.#world = world;
  }

  /** False once it is deleted, until another entity takes the slot. */
  get exists(): boolean {
    return !isFree(this.#world, this.id);
  }

  get name(): string {
    return tileName(this.#world.sprite.tile[this.id]);
  }

  /** Its status list, which decides the phase that moves it. */
  get list(): string {
    return statusName(this.#world.sprite.status[this.id]);
  }

  get x(): number {
    return this.#world.sprite.x[this.id];
  }

  get y(): number {
    return this.#world.sprite.y[this.id];
  }

  get z(): number {
    return this.#world.sprite.z[this.id];
  }

  get sector(): number {
    return this.#world.sprite.sector[this.id];
  }

  get angle(): number {
    return this.#world.sprite.angle[this.id];
  }

  get speed(): number {
    return this.#world.sprite.speed[this.id];
  }

  /** For a projectile, the damage that it deals. */
  get health(): number {
    return this.#world.sprite.strength[this.id];
  }

  set health(health: number) {
    this.#world.sprite.strength[this.id] = saturate16(health);
    const player = this.#player();
    // Otherwise armour would take the change for a wound.
    if (player) player.lastHealth = this.health;
  }

  /** Gives it a component of your own. Columns that `values` leaves out are 0. */
  add<S extends ComponentSchema>(component: Component<S>, values: { [Name in keyof S]?: number } = {}): this {
    const columns = component(this.#world);
    checkKeys(values, Object.keys(columns), "column");
    if (!this.exists) throw new InputError(`entity ${this.id}`, "it has been deleted");
    addComponent(this.#world, this.id, columns);
    for (const name in columns) columns[name][this.id] = values[name] ?? 0;
    return this;
  }

  has(component: Component): boolean {
    return this.exists && hasComponent(this.#world, this.id, component(this.#world));
  }

  remove(component: Component): this {
    if (this.exists) removeComponent(this.#world, this.id, component(this.#world));
    return this;
  }

  delete(): void {
    if (this.#player()) throw new InputError(`entity ${this.id}`, "a player's body cannot be deleted");
    if (this.exists) deleteSprite(this.#world, this.id);
  }

  toJSON(): Record<string, string | number> {
    const { id, name, list, x, y, z, sector, angle, speed, health } = this;
    return { id, name, list, x, y, z, sector, angle, speed, health };
  }

  [Symbol.for("Deno.customInspect")](): string {
    return formatTable([this.toJSON()]);
  }

  #player(): Player | undefined {
    return this.#world.players.find(({ id }) => id === this.id);
  }
}
