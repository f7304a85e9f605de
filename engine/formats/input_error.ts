/** A file or argument that cannot be used. Front ends show its message alone, never a stack trace. */
export class InputError extends Error {
  override readonly name: string = "InputError";

  /** `source` names the file, and the place in it where that is known. */
  constructor(readonly source: string, readonly reason: string) {
    super(`${source}: ${reason}`);
  }
}
