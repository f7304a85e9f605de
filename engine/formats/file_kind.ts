/** Tells what a file is from its first bytes, since names often lie. */

export const GRP_SIGNATURE = "KenSilverman";

export const SAVE_SIGNATURE = "Nextsector save\x1a";

/** One character a byte, by the web's "latin1", which is Windows-1252: 0x80 to 0x9f get other character codes. */
export function latin1(bytes: Uint8Array): string {
  return new TextDecoder("latin1").decode(bytes);
}

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return [...signature].every((letter, index) => bytes[index] === letter.charCodeAt(0));
}

export function isGrp(bytes: Uint8Array): boolean {
  return startsWith(bytes, GRP_SIGNATURE);
}

export function isZip(bytes: Uint8Array): boolean {
  return startsWith(bytes, "PK\x03\x04") || startsWith(bytes, "PK\x05\x06");
}

const CONTROL_CODES_IN_TEXT = [9, 10, 12, 13, 26];
const TEXT_SAMPLE_BYTES = 512;

function isText(bytes: Uint8Array): boolean {
  return bytes.subarray(0, TEXT_SAMPLE_BYTES).every((byte) => byte >= 32 || CONTROL_CODES_IN_TEXT.includes(byte));
}

const SIGNATURES = [
  [SAVE_SIGNATURE, "a saved game"],
  ["\x89PNG", "a PNG image"],
  ["\xff\xd8\xff", "a JPEG image"],
  ["Rar!", "a RAR archive"],
  ["7z\xbc\xaf", "a 7-Zip archive"],
  ["\x1f\x8b\x08", "a gzip archive"],
  ["IWAD", "a Doom WAD"],
  ["PWAD", "a Doom WAD"],
  ["BLM\x1a", "a Blood map"],
  ["BUILDART", "an ART file"],
  ["Creative Voice File", "a VOC sound"],
  ["RIFF", "a WAV or other RIFF file"],
  ["MThd", "a MIDI song"],
] as const;

/** Says what the bytes are, if they are something well known. */
export function describeKind(bytes: Uint8Array): string | undefined {
  if (bytes.length === 0) return "an empty file";
  if (isGrp(bytes)) return "a GRP archive";
  if (isZip(bytes)) return "a ZIP archive";
  return SIGNATURES.find(([signature]) => startsWith(bytes, signature))?.[1] ??
    (isText(bytes) ? "a text file" : undefined);
}

/** The reason to give when the bytes are not of the `expected` kind. `otherwise` serves when their kind is unknown. */
export function wrongKind(bytes: Uint8Array, expected: string, otherwise: string): string {
  const kind = describeKind(bytes);
  return kind ? `this is ${kind}, not ${expected}` : `this is not ${expected} (${otherwise})`;
}
