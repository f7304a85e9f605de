/** A match as a run for `replay`: each of its levels in turn, with the hash that it must end on. */
import { NO_INPUT } from "../../../components/input.ts";
import { headerFields, inputFields } from "../../runs/write.ts";
import type { FrameLog } from "../protocol/frame_log.ts";
import type { Match, PlayedLevel } from "./match.ts";
import { ticOf } from "./seating.ts";

function* linesOf({ map, options, carry, firstFrame, tics, hash }: PlayedLevel, log: FrameLog): Generator<object> {
  yield { ...headerFields(map, options, tics, carry), hash };
  yield {};
  const players = Array.from({ length: options.players }, () => ({ hasQuit: false }));
  for (let frame = firstFrame; frame < firstFrame + tics; frame++) {
    const moves = log.movesAt(frame), { before, inputs } = ticOf(players, moves);
    players.forEach((player, seat) => player.hasQuit = moves[seat] === undefined);
    const input = inputFields(inputs.slice(0, inputs.findLastIndex((one) => one !== NO_INPUT) + 1));
    yield before.length > 0 ? { before, input } : { input };
  }
}

export function runTextOf({ levels }: Match, log: FrameLog): string {
  return levels.flatMap((level) => Array.from(linesOf(level, log), (line) => `${JSON.stringify(line)}\n`)).join("");
}
