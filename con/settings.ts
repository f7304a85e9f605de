/** The values of `gamestartup`. Each release of the game added some, so their count tells which are there. */

/** In the order of the longest list. The defaults stand in for what a shorter list lacks. */
const DEFAULTS = {
  visibility: 512,
  impactDamage: 10,
  maxHealth: 100,
  /** The armour that a player starts with. */
  startArmor: 0,
  /** In tics, as is `itemRespawnTime`. */
  actorRespawnTime: 768,
  itemRespawnTime: 768,
  /** The share of a player's velocity that survives a tic, out of 65,536. */
  friction: 53200,
  /** z units a tic, each tic. */
  gravity: 176,
  rocketRadius: 1780,
  pipeBombRadius: 2500,
  shrinkerRadius: 680,
  tripBombRadius: 3880,
  mortarRadius: 2500,
  bounceMineRadius: 2500,
  /** The explosive canister that the tile names call SEENINE. */
  canisterRadius: 2048,
  maxPistolAmmo: 200,
  maxShotgunAmmo: 50,
  maxChaingunAmmo: 200,
  maxRocketAmmo: 50,
  maxPipeBombAmmo: 50,
  maxShrinkerAmmo: 50,
  maxDevastatorAmmo: 99,
  maxTripBombAmmo: 10,
  maxFreezerAmmo: 99,
  maxExpanderAmmo: 50,
  maxFlamethrowerAmmo: 0,
  camerasBreak: 0,
  freezerBounces: 3,
  freezerHurtsOwner: 0,
  /** How many decals and other leavings stay before the oldest goes. */
  decalLimit: 64,
  laserMode: 0,
};

type SettingName = keyof typeof DEFAULTS;

export type Settings = Readonly<Record<SettingName, number>> & {
  /** By weapon slot, 0 to 11. */
  readonly maxAmmo: Int32Array;
};

const ADDED_IN_WORLD_TOUR: SettingName[] = ["maxFlamethrowerAmmo"];
const ADDED_IN_1_4: SettingName[] = ["gravity", "maxExpanderAmmo", "decalLimit", "laserMode"];
const ADDED_IN_1_3: SettingName[] = ["maxFreezerAmmo", "camerasBreak", "freezerBounces", "freezerHurtsOwner"];

const MISSING_BY_COUNT: ReadonlyMap<number, readonly SettingName[]> = new Map([
  [22, [...ADDED_IN_1_3, ...ADDED_IN_1_4, ...ADDED_IN_WORLD_TOUR]],
  [26, [...ADDED_IN_1_4, ...ADDED_IN_WORLD_TOUR]],
  [30, ADDED_IN_WORLD_TOUR],
  [31, []],
]);

export const SETTING_COUNTS: readonly number[] = [...MISSING_BY_COUNT.keys()];
const LARGEST_DECAL_LIMIT = 1024;

/** `values` has one of the lengths in SETTING_COUNTS, or is empty for the defaults. */
export function createSettings(values: readonly number[]): Settings {
  const missing = MISSING_BY_COUNT.get(values.length) ?? [];
  const given = (Object.keys(DEFAULTS) as SettingName[]).filter((name) => !missing.includes(name));
  const named = { ...DEFAULTS };
  values.forEach((value, index) => named[given[index]] = value);
  named.decalLimit = Math.max(0, Math.min(named.decalLimit, LARGEST_DECAL_LIMIT));
  const foot = 0, detonator = 0;
  const maxAmmo = Int32Array.of(
    foot,
    named.maxPistolAmmo,
    named.maxShotgunAmmo,
    named.maxChaingunAmmo,
    named.maxRocketAmmo,
    named.maxPipeBombAmmo,
    named.maxShrinkerAmmo,
    named.maxDevastatorAmmo,
    named.maxTripBombAmmo,
    named.maxFreezerAmmo,
    detonator,
    named.maxExpanderAmmo,
  );
  return { ...named, maxAmmo };
}
