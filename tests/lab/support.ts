import { join } from "node:path";
import { builtInFiles } from "../../content/mod.ts";
import { dataWithoutArt } from "../../lab/mechanics/rig.ts";
import { Lab, type LabOptions, type RoomPlan } from "../../mod.ts";
import { failOnWarning } from "../support/reference.ts";

export const ROOT = join(import.meta.dirname!, "..", "..");

/** The built-in scripts, with no wait for the art. */
export const data = dataWithoutArt(builtInFiles(), failOnWarning);

export const room = (plan: RoomPlan = {}, options: LabOptions = {}) => Lab.room(plan, { data, ...options });

/** A fight that makes and deletes sprites and draws many random numbers. */
export function brawl(options: LabOptions = {}) {
  const lab = room({}, options).arm("Chaingun");
  for (const right of [-1500, 0, 1500]) lab.spawn("Trooper", { ahead: 4000, right });
  return lab;
}

/** Runs Deno with `input` typed in. */
export async function deno(args: string[], input = "", cwd = ROOT) {
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  const child = new Deno.Command(Deno.execPath(), { args, cwd, env: { NO_COLOR: "1" }, ...pipes }).spawn();
  const writer = child.stdin.getWriter();
  await writer.write(new TextEncoder().encode(input));
  await writer.close();
  const { code, stdout, stderr } = await child.output();
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}
