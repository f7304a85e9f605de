/** The pictures that `replay --shot` asks for. */
import type { GameData } from "../systems/game_data.ts";
import type { World } from "../systems/world.ts";
import { usageError } from "./command.ts";
import { parseHudKind, ShotCamera, type ShotOptions } from "./shot_camera.ts";

export interface Shots {
  /** Writes every picture that is due after this tic. */
  take(world: World, tic: number): Promise<void>;
  close(): void;
}

/** `requests` are TIC:HUD:OUT.png, as typed. */
export async function prepareShots(
  data: GameData,
  requests: readonly string[],
  lastTic: number,
  options: ShotOptions,
): Promise<Shots> {
  const shots = requests.map((request) => {
    const [, tic, hud, path] = /^(\d+):([^:]*):(.+)$/.exec(request) ?? [];
    if (path === undefined) throw usageError("--shot", `'${request}' is not TIC:HUD:OUT.png`);
    if (Number(tic) > lastTic) throw usageError("--shot", `there is no tic ${tic}; the run ends at ${lastTic}`);
    return { tic: Number(tic), hud: parseHudKind("--shot", hud), path };
  });
  const byTic = Map.groupBy(shots, (shot) => shot.tic), camera = await ShotCamera.open(data, options);
  return {
    async take(world: World, tic: number): Promise<void> {
      for (const { path, hud } of byTic.get(tic) ?? []) await camera.shoot(world, path, { hud });
    },
    close: () => camera.close(),
  };
}
