/** What the original shows before and after its episodes. Whoever shows a scene skips what the data lacks. */
import { Outcome } from "../components/game.ts";
import { Sound } from "./sounds.ts";
import type { World } from "./world.ts";

/** A scene is a film or a picture, or else only its sounds over whatever was shown last. */
export interface Cutscene {
  /** An ANM file. */
  readonly film?: string;
  /** A tile of 320×200. */
  readonly tile?: number;
  /** The tile is drawn in LOOKUP.DAT's ending palette. */
  readonly inEndingPalette?: boolean;
  /** Played one after another. */
  readonly sounds?: readonly number[];
  /** It stays until a key is pressed. */
  readonly waits?: boolean;
}

const EndingTile = { Showdown: 3260, FirstEpilogue: 3292, SecondEpilogue: 3293 } as const;
const EndingSound = { BossTaunt: 230, Retort: 56, Thanks: 288, Aftermath: [289, 290, 291, 292, 293] } as const;

/** Before the title. */
export const OPENING: readonly Cutscene[] = [{ film: "LOGO.ANM" }];

/** By episode, from 0. */
const INTRODUCTIONS: Readonly<Record<number, readonly Cutscene[] | undefined>> = {
  3: [{ film: "VOL41A.ANM" }, { film: "VOL42A.ANM" }, { film: "VOL43A.ANM" }],
};

const ENDINGS: readonly (readonly Cutscene[] | undefined)[] = [
  [
    {
      tile: EndingTile.Showdown,
      inEndingPalette: true,
      sounds: [EndingSound.BossTaunt, Sound.ShotgunFire, EndingSound.Retort],
      waits: true,
    },
    { tile: EndingTile.FirstEpilogue, waits: true },
  ],
  [{ film: "CINEOV2.ANM" }, { tile: EndingTile.SecondEpilogue, sounds: [Sound.PipeBombBlast], waits: true }],
  [{ film: "CINEOV3.ANM" }, { film: "RADLOGO.ANM" }, { sounds: EndingSound.Aftermath }],
  [
    { film: "VOL4E1.ANM" },
    { film: "VOL4E2.ANM" },
    { film: "VOL4E3.ANM" },
    { sounds: [EndingSound.Thanks] },
    { film: "DUKETEAM.ANM", waits: true },
  ],
];

/** When a new game starts in this world. */
export function scenesBefore({ options, multiplayer }: World): readonly Cutscene[] {
  return (options.level === 0 && !multiplayer ? INTRODUCTIONS[options.episode] : undefined) ?? [];
}

/** Once this world's level is finished, and before its tally. */
export function scenesAfter({ game, options, multiplayer }: World): readonly Cutscene[] {
  const hasEnding = game.outcome === Outcome.LevelFinished && game.episodeFinished && !multiplayer;
  return (hasEnding ? ENDINGS[options.episode] : undefined) ?? [];
}
