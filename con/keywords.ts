/** The language as data: one row for each keyword that calls the host. */
import { TILE_LIMIT } from "../engine/formats/tile_metrics.ts";
import type { AttemptName, CommandName, ConditionName, Sequel } from "./ir.ts";
import { QUOTE_LIMIT, SOUND_LIMIT, WEAPON_COUNT } from "./program.ts";

export interface Parameter {
  /** What messages call it. */
  readonly what: string;
  readonly lowest: number;
  readonly highest: number;
  /** "optional" gives 0 when left out. "flags" takes any number of values and joins their bits. */
  readonly form: "one" | "optional" | "flags";
}

/** A value from 0 to `limit − 1`. */
export function index(what: string, limit: number): Parameter {
  return { what, lowest: 0, highest: limit - 1, form: "one" };
}

/** No one statement may make more sprites than any map can hold. */
const SPAWN_LIMIT = 16384;

export const NUMBER: Parameter = { what: "value", lowest: -(2 ** 31), highest: 2 ** 31 - 1, form: "one" };
export const OPTIONAL: Parameter = { ...NUMBER, form: "optional" };
export const FLAGS: Parameter = { ...NUMBER, form: "flags" };
export const TILE = index("tile", TILE_LIMIT);
export const SOUND = index("sound", SOUND_LIMIT);
export const QUOTE = index("quote", QUOTE_LIMIT);
const WEAPON = index("weapon", WEAPON_COUNT);
const COUNT: Parameter = { ...NUMBER, what: "count", lowest: -SPAWN_LIMIT, highest: SPAWN_LIMIT };

export type Row =
  & { readonly parameters: readonly Parameter[] }
  & (
    | { readonly kind: "command"; readonly operation: CommandName }
    | { readonly kind: "attempt"; readonly operation: AttemptName }
    | { readonly kind: "condition"; readonly operation: ConditionName; readonly sequel?: Sequel }
  );

function command(operation: CommandName, ...parameters: Parameter[]): Row {
  return { kind: "command", operation, parameters };
}

function attempt(operation: AttemptName, ...parameters: Parameter[]): Row {
  return { kind: "attempt", operation, parameters };
}

function condition(operation: ConditionName, ...parameters: Parameter[]): Row & { kind: "condition" } {
  return { kind: "condition", operation, parameters };
}

const AFTER_DISTANCE_TEST: Sequel = { operation: "afterDistanceTest", onlyIfTrue: false };
const AFTER_SEEING_TARGET: Sequel = { operation: "afterSeeingTarget", onlyIfTrue: true };

export const ROWS: ReadonlyMap<string, Row> = new Map(Object.entries({
  ifrnd: condition("chance", NUMBER),
  ifcansee: condition("canSee"),
  ifcanseetarget: { ...condition("canSeeTarget"), sequel: AFTER_SEEING_TARGET },
  ifcanshoottarget: condition("canShootTarget"),
  ifpdistl: { ...condition("isPlayerNearer", NUMBER), sequel: AFTER_DISTANCE_TEST },
  ifpdistg: { ...condition("isPlayerFarther", NUMBER), sequel: AFTER_DISTANCE_TEST },
  ifhitweapon: condition("takesHit"),
  ifwasweapon: condition("wasHitBy", NUMBER),
  ifspawnedby: condition("wasSpawnedBy", NUMBER),
  ifsquished: condition("isSquished"),
  ifdead: condition("isDead"),
  ifstrength: condition("isStrengthAtMost", NUMBER),
  ifai: condition("hasAi", NUMBER),
  ifaction: condition("hasAction", NUMBER),
  ifmove: condition("hasMove", NUMBER),
  ifactioncount: condition("isActionCountAtLeast", NUMBER),
  ifcount: condition("isCountAtLeast", NUMBER),
  ifactor: condition("hasTile", NUMBER),
  ifspritepal: condition("hasPalette", NUMBER),
  ifactornotstayput: condition("isFreeToRoam"),
  ifnotmoving: condition("isBlocked"),
  ifawayfromwall: condition("isAwayFromWall"),
  ifbulletnear: condition("isBulletNear"),
  ifonwater: condition("isOnWater"),
  ifinwater: condition("isInWater"),
  ifoutside: condition("isOutside"),
  ifinspace: condition("isInSpace"),
  ifinouterspace: condition("isInOuterSpace"),
  ifgapzl: condition("isGapLess", NUMBER),
  iffloordistl: condition("isFloorWithin", NUMBER),
  ifceilingdistl: condition("isCeilingWithin", NUMBER),
  ifp: condition("isPlayerInState", FLAGS),
  ifphealthl: condition("isPlayerHealthLess", NUMBER),
  ifpinventory: condition("playerInventoryDiffers", NUMBER, NUMBER),
  ifangdiffl: condition("isAngleToPlayerWithin", NUMBER),
  ifhitspace: condition("isPlayerPressingUse"),
  ifgotweaponce: condition("gotWeaponOnce", NUMBER),
  ifmultiplayer: condition("isMultiplayer"),
  ifrespawn: condition("respawns"),
  ifnosounds: condition("isSilent"),

  action: command("setAction", NUMBER),
  move: command("setMove", NUMBER, FLAGS),
  ai: command("setAi", NUMBER),
  count: command("setCount", NUMBER),
  resetcount: command("resetCount"),
  resetactioncount: command("resetActionCount"),
  strength: command("setStrength", NUMBER),
  addstrength: command("addStrength", NUMBER),
  cactor: command("setTile", TILE),
  cstat: command("setFlags", NUMBER),
  cstator: command("addFlags", NUMBER),
  clipdist: command("setClipDistance", NUMBER),
  spritepal: command("setPalette", NUMBER),
  getlastpal: command("restorePalette"),
  sizeat: command("setSize", NUMBER, NUMBER),
  sizeto: command("growTowards", NUMBER, NUMBER),
  sleeptime: command("setSleepTime", NUMBER),
  fall: command("fall"),
  operate: command("operate"),
  respawnhitag: command("triggerRespawners"),
  shoot: command("shoot", TILE),
  spawn: command("spawn", TILE),
  hitradius: command("hitRadius", NUMBER, NUMBER, NUMBER, NUMBER, NUMBER),
  // Each piece of debris is this tile or one of the next two.
  debris: command("spawnDebris", index("tile", TILE_LIMIT - 2), COUNT),
  guts: command("spawnGuts", TILE, COUNT),
  lotsofglass: command("spawnGlass", COUNT),
  money: command("spawnMoney", COUNT),
  mail: command("spawnMail", COUNT),
  paper: command("spawnPaper", COUNT),
  tossweapon: command("tossWeapon"),
  sound: command("playSound", SOUND),
  soundonce: command("playSoundOnce", SOUND),
  globalsound: command("playGlobalSound", SOUND),
  stopsound: command("stopSound", SOUND),
  mikesnd: command("playMicrophoneSound"),
  quote: command("showQuote", QUOTE),
  palfrom: command("flashScreen", OPTIONAL, OPTIONAL, OPTIONAL, OPTIONAL),
  addphealth: command("addPlayerHealth", NUMBER),
  addinventory: command("addInventory", NUMBER, NUMBER),
  addkills: command("addKills", NUMBER),
  pkick: command("makePlayerKick"),
  pstomp: command("makePlayerStomp"),
  tip: command("makePlayerTip"),
  wackplayer: command("joltPlayer"),
  endofgame: command("endGame", NUMBER),
  debug: command("debug", NUMBER),

  addammo: attempt("addAmmo", WEAPON, NUMBER),
  addweapon: attempt("addWeapon", WEAPON, NUMBER),
  resetplayer: attempt("resetPlayer"),
}));

/** The commands whose last value is how many sprites they make. */
export const SPAWNERS: ReadonlySet<string> = new Set(
  [...ROWS.values()].filter(({ parameters }) => parameters.at(-1) === COUNT).map(({ operation }) => operation),
);

/** Keywords that declare data. Outside a state or actor, `action`, `move` and `ai` do too. */
export const DIRECTIVE_NAMES = [
  "include",
  "define",
  "definequote",
  "definesound",
  "definelevelname",
  "definevolumename",
  "defineskillname",
  "music",
  "gamestartup",
  "betaname",
] as const;

const STRUCTURE = "actor useractor enda state ends { } else break killit nullop // /*".split(" ");

export const KEYWORDS: ReadonlySet<string> = new Set([...ROWS.keys(), ...DIRECTIVE_NAMES, ...STRUCTURE]);

/** Keywords of EDuke32's much larger language, by family. */
export const EDUKE32_KEYWORD = new RegExp(
  "^(?:" + [
    "game(?:var|array)|(?:on|append|end)event|eventloadactor|defstate|(?:append|prepend)state|switch|whilevar\\w*",
    "(?:if|set|add|sub|mul|div|mod|and|or|xor|rand|shift|operate)var\\w*|if(?:[engla]|[gl]e|and|or|xor)|set|[gs]etarray",
    "[gs]et(?:actor|player|sector|wall|userdef|input|tspr|projectile|thisprojectile)\\w*",
    "define(?:projectile|cheat|gamefuncname|gametype|volumeflags)|undefine\\w+|redefinequote|includedefault",
    "dynamic(?:sound)?remap|set(?:gamename|defname|cfgname)|cheatkeys|precache|spritenopal|spritenoshade",
    "spritenvg|spriteshadow|spriteflags|espawn|eshoot|qspawn|zshoot|ifsound|ifactorsound|userquote",
  ].join("|") + ")$",
);
