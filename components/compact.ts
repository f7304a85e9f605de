/**
 * An object that is put together by spreading keeps most fields in a separate array, with no known types. One that a
 * constructor fills field by field saves V8 a load and a check at each read, which is a twentieth of a tic.
 */

type Copier = new (from: object) => object;

/** By the names that they copy. It grows only with the kinds of table that the code has. */
const copiers = new Map<string, Copier>();

class PlainCopy {
  constructor(from: object) {
    Object.assign(this, from);
  }
}

function makeCopier(names: readonly string[]): Copier {
  try {
    return new Function("from", names.map((name) => `this.${name}=from.${name};`).join("")) as Copier;
  } catch (error) {
    // A content-security policy may forbid making code.
    if (error instanceof EvalError) return PlainCopy;
    throw error;
  }
}

/** A copy that is quick to read. Its keys must be identifiers from our own code. */
export function compact<Fields extends object>(from: Fields): Fields {
  const names = Object.keys(from), key = names.join();
  if (!copiers.has(key)) copiers.set(key, makeCopier(names));
  return new (copiers.get(key)!)(from) as Fields;
}
