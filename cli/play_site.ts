/** Answers the page's requests. A path is only ever a key into a table, so none can reach the disk. */
import { InputError } from "../engine/formats/input_error.ts";

export const HOST = "127.0.0.1";

export interface Resource {
  readonly type: string;
  /** Gives undefined if the parameters name nothing. */
  read(parameters: URLSearchParams): string | Uint8Array | undefined;
}

/** By path. */
export type Site = ReadonlyMap<string, Resource>;

/** Scripts are compiled to JavaScript in the page, which takes 'unsafe-eval'. */
const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'; script-src 'self' 'unsafe-eval'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
};

function respond(status: number, body: string | Uint8Array, type: string = "text/plain; charset=utf-8"): Response {
  return new Response(body as BodyInit, { status, headers: { ...HEADERS, "content-type": type } });
}

/** Another site can point a name of its own at this machine, but its requests then carry that name. */
function isOwnHost(host: string | null, port: number): boolean {
  return [HOST, "localhost"].some((name) => new URL(`http://${name}:${port}`).host === host?.toLowerCase());
}

export function createHandler(site: Site, port: () => number): (request: Request) => Response {
  return (request) => {
    if (!isOwnHost(request.headers.get("host"), port())) return respond(403, `use http://${HOST}:${port()}/`);
    if (request.method !== "GET" && request.method !== "HEAD") return respond(405, "only GET is served");
    const { pathname, searchParams } = new URL(request.url), resource = site.get(pathname);
    try {
      const body = resource?.read(searchParams);
      return body === undefined ? respond(404, "not found") : respond(200, body, resource!.type);
    } catch (error) {
      if (error instanceof InputError) return respond(500, error.reason);
      throw error;
    }
  };
}
