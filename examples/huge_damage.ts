/**
 * One pistol shot of ever greater strength. In Doom, damage above 2,621 overflows the knock-back, and the corpse flies
 * towards the shooter. Here the push stops growing, and never turns round.
 *
 *     deno run examples/huge_damage.ts
 */
import { Lab, type LabOptions, Tile } from "../mod.ts";

export const STRENGTHS = [6, 100, 2621, 2622, 8191, 8192, 10_000, 32_767, 32_768, 65_536, 1_000_000, 2 ** 31 - 1];

/** A monster that faces the player and slides where it is pushed. */
const SLIDER = `move SLIDE actor ${Tile.PigCop} 100 0 SLIDE 1 ifhitweapon nullop enda`;
const VELOCITY_PER_UNIT = 16384;

/** Positive is away from the shooter, who faces east. A dead player lies still, so for players it is the speed given. */
export function pushOf(strength: number, options: LabOptions = {}): { monsterSlide: number; playerSpeed: number } {
  const duel = Lab.room({ size: 32768 }, { ...options, players: 2, mode: "dukematch" });
  duel.define("PISTOL_WEAPON_STRENGTH", strength).compile(SLIDER).place({ right: 8192 }, 1).play(8);

  const hunt = duel.fork(), monster = hunt.spawn("PigCop", { ahead: 4096 }), { x } = monster;
  hunt.play(1, { fire: true }).play(20);

  const [shooter, rival] = duel.players;
  duel.place({ x: shooter.x + 4096, y: shooter.y }, 1).play(2, { fire: true });
  return { monsterSlide: monster.x - x, playerSpeed: Math.round(rival.velocityX / VELOCITY_PER_UNIT) };
}

if (import.meta.main) console.table(STRENGTHS.map((strength) => ({ strength, ...pushOf(strength) })));
