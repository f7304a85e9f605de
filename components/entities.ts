/**
 * Sprites as bitECS entities. An entity's id is its sprite index. Each has the `Sprite` component and at most one more,
 * which says what it is.
 *
 * bitECS keeps its books outside the world's buffer. What an entity is follows from columns inside it, so the books can
 * be brought up to date after a restore.
 */
import { addComponent, addEntity, createEntityIndex, createWorld, removeComponent, removeEntity } from "bitecs";
import { NONE } from "../engine/formats/columns.ts";
import { changeStatus, insertSprite, removeSprite } from "../engine/geometry/sprite_lists.ts";
import { compact } from "./compact.ts";
import type { State } from "./state.ts";
import { Status } from "./status.ts";
import { avatarState, scriptState } from "./views.ts";

/** Typed-array columns, indexed by entity id. Pass them to bitECS's `query`. */
interface Components {
  readonly Sprite: State["sprite"];
  readonly Player: ReturnType<typeof avatarState>;
  readonly Projectile: Pick<State["sprite"], "owner" | "angle" | "speed" | "speedZ" | "strength">;
  /** Creatures, pickups and fixtures, asleep or awake. */
  readonly Actor: ReturnType<typeof scriptState> & State["damage"];
  readonly Effector: { readonly kind: Int16Array; readonly channel: Int16Array };
}

interface Entities {
  readonly components: Components;
  readonly entityIndex: ReturnType<typeof createEntityIndex>;
  /** For each slot, the last component that bitECS was given for it; null while it has no entity. */
  readonly registeredKinds: (object | null)[];
}

export type EntityState = State & Entities;

/** Makes `state` a bitECS world whose entities are its sprites. */
export function withEntities<S extends State>(state: S): S & Entities {
  const { sprite, capacity } = state;
  const { owner, angle, speed, speedZ, strength } = sprite;
  const entityIndex = createEntityIndex();
  for (let id = 0; id < capacity; id++) entityIndex.sparse[id] = entityIndex.dense[id] = id;
  const components: Components = {
    Sprite: sprite,
    Player: avatarState(state),
    Projectile: { owner, angle, speed, speedZ, strength },
    Actor: { ...scriptState(state), ...state.damage },
    Effector: { kind: sprite.lotag, channel: sprite.hitag },
  };
  const registeredKinds = new Array<object | null>(capacity + 1).fill(null);
  return createWorld(compact({ ...state, components, entityIndex, registeredKinds }), entityIndex);
}

function kindOf({ sprite, components }: EntityState, id: number): object | null {
  switch (sprite.status[id]) {
    case Status.Free:
      return null;
    case Status.Actor:
    case Status.Asleep:
    case Status.Standable:
      return components.Actor;
    case Status.Projectile:
      return components.Projectile;
    case Status.Effector:
    case Status.Transporter:
      return components.Effector;
    case Status.Player:
      // A hologram is the one sprite on this list with no owner.
      return sprite.owner[id] === NONE ? components.Actor : components.Player;
    default:
      return components.Sprite;
  }
}

/** bitECS hands out the first unused id in its index. The game has chosen already, so move its choice there. */
function addEntityWithId(state: EntityState, id: number): void {
  const { dense, sparse, aliveCount } = state.entityIndex;
  const displaced = dense[aliveCount];
  dense[sparse[displaced] = sparse[id]] = displaced;
  dense[sparse[id] = aliveCount] = id;
  addComponent(state, addEntity(state), state.components.Sprite);
}

function reconcile(state: EntityState, id: number): void {
  const was = state.registeredKinds[id], is = kindOf(state, id);
  if (was === is) return;
  state.registeredKinds[id] = is;
  if (is === null) return removeEntity(state, id);
  if (was === null) addEntityWithId(state, id);
  else if (was !== state.components.Sprite) removeComponent(state, id, was);
  if (is !== state.components.Sprite) addComponent(state, id, is);
}

/** Tells bitECS of everything that changed while the buffer was written wholesale. */
export function reconcileEntities(state: EntityState): void {
  for (let id = 0; id < state.capacity; id++) reconcile(state, id);
}

/** A new entity, whose other columns hold what the slot's last user left; NONE when the world is full. */
export function addSprite(state: EntityState, sector: number, status: number, owner: number): number {
  const id = insertSprite(state, sector, status);
  if (id === NONE) return NONE;
  state.sprite.owner[id] = owner;
  reconcile(state, id);
  return id;
}

/** The columns stay readable: owners and targets may go on naming the slot. */
export function deleteSprite(state: EntityState, id: number): void {
  removeSprite(state, id);
  reconcile(state, id);
}

export function setStatus(state: EntityState, id: number, status: number): void {
  changeStatus(state, id, status);
  reconcile(state, id);
}
