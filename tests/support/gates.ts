/**
 * What this machine lets a test use. A test that lacks something shows as ignored, unless NEXTSECTOR_REQUIRE_ALL is
 * set (as in CI), where a missing thing is an error.
 */
import assert from "node:assert/strict";
import { delimiter, join } from "node:path";

const granted = (name: Deno.PermissionName) => Deno.permissions.querySync({ name }).state === "granted";

/** True under `deno task test`, false under plain `deno test`. */
export const hasPermissions = (["read", "write", "env", "run", "net", "sys"] as const).every(granted);

export const setting = (name: string) =>
  granted("env") && granted("read") ? Deno.env.get(name) || undefined : undefined;

function gate(present: boolean, what: string) {
  if (!present && setting("NEXTSECTOR_REQUIRE_ALL")) throw new Error(`${what} is required but missing`);
  return present;
}

function exists(path: string) {
  try {
    return !!Deno.statSync(path);
  } catch {
    return false;
  }
}

const referenceFolder = setting("NEXTSECTOR_REFERENCE");

export const hasReference = gate(referenceFolder !== undefined && exists(referenceFolder), "NEXTSECTOR_REFERENCE");

/** A path inside the reference data. */
export const referencePath = (...parts: string[]) => join(referenceFolder ?? "", ...parts);

/** The sorted file names in a folder of the reference data; none when there is no reference data. */
export const referenceFiles = (folder: string) =>
  hasReference ? [...Deno.readDirSync(referencePath(folder))].map((entry) => entry.name).sort() : [];

/** The same, for making a test of each file. With no reference data, one ignored test stands for them all. */
export function referenceCases(folder: string) {
  const names = referenceFiles(folder);
  Deno.test(`the reference data has ${folder}`, { ignore: !hasReference }, () => assert.ok(names.length > 0));
  return names;
}

/** NEXTSECTOR_CHROMIUM, or `chromium` on the PATH. */
export const chromiumPath = setting("NEXTSECTOR_CHROMIUM") ??
  setting("PATH")?.split(delimiter).map((folder) => join(folder, "chromium")).find(exists);

export const hasBrowser = gate(chromiumPath !== undefined, "Chromium");

export async function hasAdapter() {
  return gate(!!await navigator.gpu?.requestAdapter(), "A WebGPU adapter");
}
