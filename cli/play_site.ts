/** Answers the page's requests. A path is only ever a key into a table, so none can reach the disk. */
import { InputError } from "../engine/formats/input_error.ts";

export const HOST = "127.0.0.1";

export interface Resource {
  readonly type: string;
  read(): string | Uint8Array;
}

/** By path, with no leading slash. */
export type Site = ReadonlyMap<string, Resource>;

/** The rest of the content policy is in the page itself, so that it holds on any host. */
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

export function respond(
  status: number,
  body: string | Uint8Array,
  type: string = "text/plain; charset=utf-8",
): Response {
  return new Response(body as BodyInit, { status, headers: { ...HEADERS, "content-type": type } });
}

/** Another site can point a name of its own at this machine, but its requests then carry that name. */
export function isOwnHost(host: string | null, port: number, isOtherName?: (host: string) => boolean): boolean {
  if (host !== null && isOtherName?.(host)) return true;
  return [HOST, "localhost"].some((name) => new URL(`http://${name}:${port}`).host === host?.toLowerCase());
}

export function createHandler(
  site: Site,
  port: () => number,
  isOtherName?: (host: string) => boolean,
): (request: Request) => Response {
  return (request) => {
    if (!isOwnHost(request.headers.get("host"), port(), isOtherName)) {
      return respond(403, `use http://${HOST}:${port()}/`);
    }
    if (request.method !== "GET" && request.method !== "HEAD") return respond(405, "only GET is served");
    const resource = site.get(new URL(request.url).pathname.slice(1) || "index.html");
    try {
      return resource ? respond(200, resource.read(), resource.type) : respond(404, "not found");
    } catch (error) {
      if (error instanceof InputError) return respond(500, error.reason);
      throw error;
    }
  };
}
