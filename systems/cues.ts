/** Asking for sounds and messages. */
import { EventKind } from "../components/events.ts";
import type { Player } from "../components/player.ts";
import { NONE, readOrZero } from "../engine/formats/columns.ts";
import { Quote } from "./quotes.ts";
import type { World } from "./world.ts";

/** How many sounds the original has room for. The compiler's limit is higher. */
const ORIGINAL_SOUND_SLOTS = 450;
const QUOTE_TICS = 100;

export function emit(world: World, kind: number, value: number, source: number = NONE, listener: number = NONE): void {
  const event = world.events.append();
  event.kind = kind;
  event.value = value;
  event.source = source;
  event.listener = listener;
  event.x = readOrZero(world.sprite.x, source);
  event.y = readOrZero(world.sprite.y, source);
  event.z = readOrZero(world.sprite.z, source);
}

/** The original's numbers, and any higher one that the scripts define. */
export function isSoundNumber(world: World, sound: number): boolean {
  return sound >= 0 && (sound < ORIGINAL_SOUND_SLOTS || world.program.sounds[sound] !== undefined);
}

function cueSound(world: World, kind: number, sound: number, source: number, listener: number): void {
  if (isSoundNumber(world, sound)) emit(world, kind, sound, source, listener);
}

/** Plays a sound at a sprite, or everywhere at full volume if `source` is NONE. */
export function playSound(world: World, sound: number, source: number = NONE, listener: number = NONE): void {
  cueSound(world, EventKind.Sound, sound, source, listener);
}

/** The same, unless that sound is already playing. */
export function playSoundOnce(world: World, sound: number, source: number, listener: number = NONE): void {
  cueSound(world, EventKind.SoundOnce, sound, source, listener);
}

/** A sound that a player hears, and their co-op partners, but not their opponents. */
export function playPrivateSound(world: World, sound: number, player: Player, source: number = player.id): void {
  playSound(world, sound, source, world.coop ? NONE : player.number);
}

/** Stops the copy of a sound that plays at `source`, or any copy if that is NONE. */
export function stopSound(world: World, sound: number, source: number = NONE): void {
  cueSound(world, EventKind.StopSound, sound, source, NONE);
}

export function stopAllSounds(world: World, listener: number = NONE): void {
  emit(world, EventKind.StopAllSounds, 0, NONE, listener);
}

function isFragNotice(quote: number): boolean {
  return quote === Quote.KilledBy || quote === Quote.Killed;
}

/** Shows one of the scripts' quotes. Only news of a frag may cut short news of a frag. */
export function showQuote(world: World, player: Player, quote: number, about: number = NONE): void {
  if (player.quoteTics > 0 && isFragNotice(player.quote) && !isFragNotice(quote)) return;
  player.quote = quote;
  player.quoteAbout = about;
  player.quoteTics = QUOTE_TICS;
  emit(world, EventKind.Quote, quote, NONE, player.number);
}
