/**
 * Every sprite is on two linked lists: its sector's and its status's. Their order decides who acts and who is hit
 * first, so it is part of the game: a sprite joins at the head, and the slot freed last is used first.
 */
import { type Columns, NONE } from "../formats/columns.ts";
import type { Board } from "./board.ts";

/** The status of a slot that holds no sprite. Its list is the free list. */
export const FREE_STATUS = 1024;

export const LIST_HEAD_SCHEMA = { first: Int16Array } as const;
export const LIST_LINK_SCHEMA = {
  next: Int16Array,
  previous: Int16Array,
  /** The list that holds the sprite. A few rules write a sprite's sector without moving it to that sector's list. */
  key: Int16Array,
} as const;

/**
 * Walk one with `for (let id = lists.first[key]; id > NONE; id = lists.next[id])`. Unlike `!==`, that test also ends
 * the walk when the key names no list, as a sector that a sprite remembers in a damaged save may not.
 */
export type SpriteLists = Columns<typeof LIST_HEAD_SCHEMA> & Columns<typeof LIST_LINK_SCHEMA>;

function link(lists: SpriteLists, id: number, key: number): void {
  const second = lists.first[key];
  lists.key[id] = key;
  lists.previous[id] = NONE;
  lists.next[id] = second;
  if (second !== NONE) lists.previous[second] = id;
  lists.first[key] = id;
}

function relink(lists: SpriteLists, id: number, key: number): void {
  const before = lists.previous[id], after = lists.next[id];
  if (before !== NONE) lists.next[before] = after;
  else lists.first[lists.key[id]] = after;
  if (after !== NONE) lists.previous[after] = before;
  link(lists, id, key);
}

/** Frees every slot, so that they are handed out in ascending order. */
export function clearSprites(board: Board): void {
  board.bySector.first.fill(NONE);
  board.byStatus.first.fill(NONE);
  board.sprite.sector.fill(board.sectorCount);
  board.sprite.status.fill(FREE_STATUS);
  for (let id = board.byStatus.next.length - 1; id >= 0; id--) {
    link(board.bySector, id, board.sectorCount);
    link(board.byStatus, id, FREE_STATUS);
  }
}

function place(board: Board, id: number, sector: number, status: number): void {
  relink(board.bySector, id, board.sprite.sector[id] = sector);
  relink(board.byStatus, id, board.sprite.status[id] = status);
}

/**
 * Takes a free slot, whose other columns keep what its last user left. Gives NONE when there is none.
 * A sprite made outside the map goes to the blank sector.
 */
export function insertSprite(board: Board, sector: number, status: number): number {
  const id = board.byStatus.first[FREE_STATUS];
  if (id !== NONE) place(board, id, sector >= 0 && sector < board.sectorCount ? sector : board.sectorCount, status);
  return id;
}

export function isFree(board: Board, id: number): boolean {
  return board.sprite.status[id] === FREE_STATUS;
}

/** A free slot sits in the blank sector, so that code which still holds its id reads zeros there. */
export function removeSprite(board: Board, id: number): void {
  if (!isFree(board, id)) place(board, id, board.sectorCount, FREE_STATUS);
}

/** Moves a sprite to the head of another sector's list. A sector that does not exist changes nothing. */
export function changeSector(board: Board, id: number, sector: number): void {
  if (sector < 0 || sector >= board.sectorCount || board.sprite.sector[id] === sector || isFree(board, id)) return;
  relink(board.bySector, id, board.sprite.sector[id] = sector);
}

/** Moves a sprite to the head of another status list. */
export function changeStatus(board: Board, id: number, status: number): void {
  if (board.sprite.status[id] === status || isFree(board, id)) return;
  relink(board.byStatus, id, board.sprite.status[id] = status);
}

/**
 * The first sprite from `id` on that has one of `wanted` flags, or NONE. Most have none. In a loop of its own, with no
 * call in it, V8 keeps `id` in a register.
 */
export function skipToFlagged(next: Int16Array, flags: Uint16Array, wanted: number, id: number): number {
  while (id >= 0 && (flags[id] & wanted) === 0) id = next[id];
  return id;
}
