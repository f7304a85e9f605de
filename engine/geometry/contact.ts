/**
 * What a moving thing touched: a kind in the top two of 16 bits, and an index below them. Everything here masks, so a
 * contact that has been through a signed 16-bit column reads the same.
 */

export const NO_CONTACT = 0;

const SECTOR = 0x4000;
const WALL = 0x8000;
const SPRITE = 0xc000;
const KIND_BITS = 0xc000;
const INDEX_BITS = 0x3fff;

export function sectorContact(sector: number): number {
  return SECTOR + sector;
}

export function wallContact(wall: number): number {
  return WALL + wall;
}

export function spriteContact(id: number): number {
  return SPRITE + id;
}

export function isSectorContact(contact: number): boolean {
  return (contact & KIND_BITS) === SECTOR;
}

export function isWallContact(contact: number): boolean {
  return (contact & KIND_BITS) === WALL;
}

export function isSpriteContact(contact: number): boolean {
  return (contact & KIND_BITS) === SPRITE;
}

export function contactIndex(contact: number): number {
  return contact & INDEX_BITS;
}
