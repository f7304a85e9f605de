/** Reads what is dropped on the page or picked in a dialogue. It goes nowhere but this browser. */
import { ARCHIVE_ENTRY_LIMIT, FILE_SIZE_LIMIT } from "../../engine/formats/files.ts";
import { InputError } from "../../engine/formats/input_error.ts";
import { element } from "../dom.ts";
import type { Progress } from "../notices.ts";
import type { NamedBytes } from "./parcels.ts";
import { bytesOf, counted } from "./streams.ts";

export interface Offered {
  /** Its path, if it lies in a folder that was handed over. */
  readonly name: string;
  readonly file: File;
}

const GAME_FILE_NAME = /\.(grp|shr|art|dat|con|map|voc|wav|mid|tmb|anm|dmo)$/i;
/** A script may include a file of any name, so small files are kept too. Programs and videos are not. */
const INCLUDE_SIZE_LIMIT = 256 * 1024;

function isWorthKeeping({ name, file }: Offered): boolean {
  if (!name.includes("/")) return true;
  return !name.includes("/.") && (GAME_FILE_NAME.test(name) || file.size <= INCLUDE_SIZE_LIMIT);
}

function tooMany(name: string): InputError {
  return new InputError(name, `it holds more than ${ARCHIVE_ENTRY_LIMIT} files; add the game's own folder`);
}

async function collect(entry: FileSystemEntry, into: Offered[]): Promise<void> {
  const name = entry.fullPath.slice(1);
  if (into.length > ARCHIVE_ENTRY_LIMIT) throw tooMany(name.split("/")[0]);
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    return void into.push({ name, file });
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => new Promise((...settle) => reader.readEntries(...settle));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch) await collect(child, into);
  }
}

/** A drop's items can be taken only while its event lasts, so that comes before the first wait. */
async function filesOfDrop({ items }: DataTransfer): Promise<Offered[]> {
  const taken = [...items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const offered: Offered[] = [];
  for (const { entry, file } of taken) {
    if (entry?.isDirectory) await collect(entry, offered);
    else if (file) offered.push({ name: file.name, file });
  }
  return offered;
}

export function listenForFiles(take: (offered: Promise<Offered[]>) => void): void {
  const veil = element("drop");
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    veil.hidden = false;
  });
  addEventListener("dragleave", (event) => veil.hidden ||= event.relatedTarget === null);
  addEventListener("drop", (event) => {
    event.preventDefault();
    veil.hidden = true;
    if (event.dataTransfer?.types.includes("Files")) take(filesOfDrop(event.dataTransfer));
  });
  for (const picker of [element<HTMLInputElement>("pick-files"), element<HTMLInputElement>("pick-folder")]) {
    picker.addEventListener("change", () => {
      take(Promise.resolve([...picker.files!].map((file) => ({ name: file.webkitRelativePath || file.name, file }))));
      picker.value = "";
    });
  }
}

/** Opens the browser's dialogue. What is picked goes the way of a drop. */
export function pick(what: "files" | "folder"): void {
  element(`pick-${what}`).click();
}

export async function readOffered(offered: readonly Offered[], progress: Progress): Promise<NamedBytes[]> {
  const wanted = offered.filter(isWorthKeeping), total = wanted.reduce((sum, { file }) => sum + file.size, 0);
  const source = offered[0]?.name.split("/")[0] ?? "The folder", files: NamedBytes[] = [];
  if (wanted.length === 0) throw new InputError(source, "it holds no map, art, script or sound");
  if (wanted.length > ARCHIVE_ENTRY_LIMIT) throw tooMany(source);
  if (total > FILE_SIZE_LIMIT) throw new InputError(source, `it has ${total} bytes; the limit is ${FILE_SIZE_LIMIT}`);
  let done = 0;
  for (const { name, file } of wanted) {
    const stream = counted(file.stream(), (count) => progress(`Reading ${name}`, (done += count) / total));
    const bytes = await bytesOf(stream).catch(() => {
      throw new InputError(name, "the browser could not read it");
    });
    files.push({ name, bytes });
  }
  return files;
}
