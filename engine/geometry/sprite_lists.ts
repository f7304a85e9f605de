/**
 * Every sprite is on two linked lists: its sector's and its status's. Their order decides who acts and who is hit
 * first, so it is part of the game: a sprite joins at the head, and the slot freed last is used first.
 */
import { type Columns, NONE } from "../formats/columns.ts";
import type { Board } from "./board.ts";

/** The status of a slot that holds no sprite. Its list is the free list. */
export const FREE_STATUS = 1024;

export const LIST_HEAD_SCHEMA = { first: Int16Array } as const;
export const LIST_LINK_SCHEMA = { next: Int16Array, previous: Int16Array } as const;

/** Walk one with `for (let id = lists.first[key]; id !== NONE; id = lists.next[id])`. */
export type SpriteLists = Columns<typeof LIST_HEAD_SCHEMA> & Columns<typeof LIST_LINK_SCHEMA>;

function link(lists: SpriteLists, key: number, id: number): void {
  const second = key === NONE ? NONE : lists.first[key];
  lists.previous[id] = NONE;
  lists.next[id] = second;
  if (second !== NONE) lists.previous[second] = id;
  if (key !== NONE) lists.first[key] = id;
}

function unlink(lists: SpriteLists, key: number, id: number): void {
  const before = lists.previous[id], after = lists.next[id];
  if (before !== NONE) lists.next[before] = after;
  else if (key !== NONE) lists.first[key] = after;
  if (after !== NONE) lists.previous[after] = before;
}

/** Frees every slot, so that they are handed out in ascending order. */
export function clearSprites(board: Board): void {
  board.bySector.first.fill(NONE);
  board.byStatus.first.fill(NONE);
  for (let id = board.sprite.x.length - 1; id >= 0; id--) release(board, id);
}

/** A free slot sits in the blank sector, so that code which still holds its id reads zeros there. */
function release(board: Board, id: number): void {
  link(board.bySector, board.sprite.sector[id] = board.sectorCount, id);
  link(board.byStatus, board.sprite.status[id] = FREE_STATUS, id);
}

/** Takes a free slot, whose other columns keep what its last user left. Gives NONE when there is none. */
export function insertSprite(board: Board, sector: number, status: number): number {
  const id = board.byStatus.first[FREE_STATUS];
  if (id === NONE) return NONE;
  relink(board.bySector, board.sprite.sector, id, sector >= 0 && sector < board.sectorCount ? sector : NONE);
  relink(board.byStatus, board.sprite.status, id, status);
  return id;
}

export function isFree(board: Board, id: number): boolean {
  return board.sprite.status[id] === FREE_STATUS;
}

export function removeSprite(board: Board, id: number): void {
  if (isFree(board, id)) return;
  unlink(board.bySector, board.sprite.sector[id], id);
  unlink(board.byStatus, board.sprite.status[id], id);
  release(board, id);
}

function relink(lists: SpriteLists, keys: Int16Array, id: number, key: number): void {
  unlink(lists, keys[id], id);
  link(lists, keys[id] = key, id);
}

/** Moves a sprite to the head of another sector's list. A sector that does not exist changes nothing. */
export function changeSector(board: Board, id: number, sector: number): void {
  if (sector < 0 || sector >= board.sectorCount || board.sprite.sector[id] === sector || isFree(board, id)) return;
  relink(board.bySector, board.sprite.sector, id, sector);
}

/** Moves a sprite to the head of another status list. */
export function changeStatus(board: Board, id: number, status: number): void {
  if (board.sprite.status[id] === status || isFree(board, id)) return;
  relink(board.byStatus, board.sprite.status, id, status);
}
