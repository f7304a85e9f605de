import type { Clip } from "./clip.ts";
import { startsWith, wrongKind } from "./file_kind.ts";
import { InputError } from "./input_error.ts";
import { readVoc } from "./voc.ts";
import { readWav } from "./wav.ts";

/** Reads a VOC or a WAV, whatever its name says. */
export function readSound(bytes: Uint8Array, name: string): Clip {
  if (startsWith(bytes, "Creative")) return readVoc(bytes, name);
  if (startsWith(bytes, "RIFF")) return readWav(bytes, name);
  throw new InputError(name, wrongKind(bytes, "a VOC or WAV sound", "neither signature"));
}
