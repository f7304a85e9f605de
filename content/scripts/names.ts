/** The names that our scripts give to tiles, sounds and messages. */
import { soundFile, type SoundName, soundNumber, SOUNDS } from "../audio/sounds.ts";
import { CREATURES } from "../creatures/roster.ts";
import { numbersIn } from "../span.ts";

/** `deckGun` becomes `DECK_GUN`. */
export const conName = (name: string): string => name.replace(/[A-Z]/g, "_$&").toUpperCase();

// deno-fmt-ignore
export const SCRIPT_TILES = {
  bootShot: 2521, pellet: 2613, rivet: 2536, harpoon: 2605, depthCharge: 26, limpetMine: 2566, compactorShot: 1646,
  inflatorShot: 2448, chill: 1641, bolt: 1625, spittle: 1636, lureLight: 1360, mortarShell: 1650, floatingMine: 940,
  blast: 1670, spark: 2595, oilSpray: 1620, compactorBurst: 1656, smoke: 2329, flash: 1630, beam: 1261, ripple: 1671,
  explosion: 1890, groundExplosion: 2219, bubble: 661, bubbleSpring: 662, embers: 2270, wideEmbers: 2310, fire: 2271,
  wideFire: 2311, flameJet: 2333, steam: 1250, ceilingSteam: 1255, fountain: 921, puddle: 1226, scrap: 2400, cog: 2245,
  gristle: 2260, fuelDrum: 1238, wasteDrum: 1227, dentedDrum: 1228, leakingDrum: 1229, bin: 1062, trestle: 904,
  fallenTrestle: 1026, brazier: 1240, fireBowl: 1390, roe: 675, leech: 2370, fuseBuoy: 1880, sentry: 2360,
  wallSentry: 2420, skiff: 1960, tug: 1975, conger: 1550,
} as const;

/** The rules show these by number. */
// deno-fmt-ignore
const QUOTES: Readonly<Record<number, string>> = {
  0: "AIM ASSIST", 1: "CHART PUT AWAY", 2: "POWER ON", 3: "MEDICAL KIT", 4: "BOLTED SHUT", 6: "WADERS", 7: "SKIFF DOWN",
  8: "BOLTS DRAWN", 9: "YOU FOUND A STASH", 10: "CRUSHED", 12: "STIMULANT TAKEN", 13: "PRESS USE TO TRY AGAIN",
  15: "POWER OFF", 47: "DECOY SET", 48: "DECOY STOWED", 49: "YOU HAVE NO DECOY", 50: "YOU HAVE NO JETPACK",
  52: "JETS LIT", 53: "JETS CUT", 70: "THIS NEEDS THE BLUE PASS", 71: "THIS NEEDS THE RED PASS",
  72: "THIS NEEDS THE YELLOW PASS", 73: "WEAPON STOWED", 74: "WEAPON READY", 75: "THE WADERS HOLD",
  76: "BREATHING FROM THE TANKS", 80: "BOOT", 88: "JETPACK", 89: "AIR TANKS", 90: "STIMULANT", 91: "DECOY",
  101: "NIGHT GOGGLES", 102: "THE TIDE IS COMING IN", 106: "GOGGLES DOWN", 107: "GOGGLES UP",
};

const RISE_QUOTE = 13;

export function definitions(): string {
  const soundNames = Object.keys(SOUNDS) as SoundName[];
  const pitchRange = "-64 64", priority = 128, volume = 0;
  return [
    ...Object.entries(SCRIPT_TILES).map(([name, tile]) => `define ${conName(name)} ${tile}`),
    ...Object.entries(CREATURES).map(([name, { tile }]) => `define ${conName(name)} ${tile}`),
    ...soundNames.map((name) => `define SOUND_${conName(name)} ${soundNumber(name)}`),
    ...soundNames.flatMap((name) =>
      SOUNDS[name].numbers.flatMap(numbersIn).map((number) =>
        `definesound ${number} ${soundFile(name)} ${pitchRange} ${priority} ${SOUNDS[name].flags} ${volume}`
      )
    ),
    `define QUOTE_RISE ${RISE_QUOTE}`,
    ...Object.entries(QUOTES).map(([number, text]) => `definequote ${number} ${text}`),
  ].join("\n");
}
