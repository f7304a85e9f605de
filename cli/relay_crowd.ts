import { HOST } from "./play_site.ts";

/** How this machine reaches itself. A proxy in front brings everyone from one of these, so they have only the total. */
const OWN_ADDRESSES = [HOST, "::1", `::ffff:${HOST}`];

export interface CrowdLimits {
  readonly total: number;
  readonly fromOneAddress: number;
}

/** Whether one more connection would be too many. `open` has the address that each of the others came from. */
export function isCrowded(open: ReadonlyMap<unknown, string>, from: string, limits: CrowdLimits): boolean {
  if (open.size >= limits.total) return true;
  return !OWN_ADDRESSES.includes(from) &&
    [...open.values()].filter((one) => one === from).length >= limits.fromOneAddress;
}
