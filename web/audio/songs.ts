import { timbreBank } from "../../content/audio/instruments.ts";
import type { Command } from "../../engine/audio/mod.ts";
import { type Files, type Report, reportingErrors } from "../../engine/formats/files.ts";
import { readMidi } from "../../engine/formats/midi.ts";
import { readTimbres, TIMBRE_FILE } from "../../engine/formats/timbres.ts";

/** The command that plays a song with the data's timbres, or else our own. A missing or damaged song gives silence. */
export function songCommand(files: Files, name: string, report: Report): Command {
  const load = <Result>(file: string, read: (bytes: Uint8Array, name: string) => Result): Result | undefined =>
    files.has(file) ? reportingErrors(report, () => read(files.read(file), file)) : undefined;
  const song = load(name, readMidi);
  return song
    ? { kind: "playSong", song, timbres: load(TIMBRE_FILE, readTimbres) ?? timbreBank() }
    : { kind: "stopSong" };
}
