/** Records with named fields that live in the world's buffer, for state of which there are only a few copies. */

/** Field names and starting values. A number is stored in 32 bits, a boolean as 0 or 1, a typed array in place. */
export type RecordSchema = Readonly<Record<string, number | boolean | Int32Array>>;

export type Fields<S extends RecordSchema> =
  & {
    -readonly [Name in keyof S as S[Name] extends Int32Array ? never : Name]: S[Name] extends boolean ? boolean
      : number;
  }
  & { readonly [Name in keyof S as S[Name] extends Int32Array ? Name : never]: Int32Array };

export interface RecordType<S extends RecordSchema> {
  readonly bytes: number;
  /** Views a record at `offset` and gives it its starting values. */
  create(buffer: ArrayBuffer, offset: number): Fields<S>;
}

const FIELD_NAMES = Symbol("field names");

/** The names in a record, a table or a group of them. */
export function namesIn(part: object): string[] {
  return Reflect.get(part, FIELD_NAMES) ?? Object.keys(part);
}

interface Stored {
  readonly words: Int32Array;
}

function numberField(word: number): PropertyDescriptor & ThisType<Stored> {
  return {
    enumerable: true,
    get(): number {
      return this.words[word];
    },
    set(value: number): void {
      this.words[word] = value;
    },
  };
}

function booleanField(word: number): PropertyDescriptor & ThisType<Stored> {
  return {
    enumerable: true,
    get(): boolean {
      return this.words[word] !== 0;
    },
    set(value: boolean): void {
      this.words[word] = value ? 1 : 0;
    },
  };
}

export function defineRecord<S extends RecordSchema>(schema: S): RecordType<S> {
  const start: number[] = [];
  const arrays: { name: string; from: number; to: number }[] = [];
  class View {
    constructor(readonly words: Int32Array) {
      words.set(start);
      for (const { name, from, to } of arrays) Object.defineProperty(this, name, { value: words.subarray(from, to) });
    }

    get [FIELD_NAMES](): string[] {
      return Object.keys(schema);
    }

    /** Accessors print as nothing, so show their values at a prompt. */
    [Symbol.for("Deno.customInspect")](
      inspect: (value: unknown, options: unknown) => string,
      options: unknown,
    ): string {
      return inspect(Object.fromEntries(Object.keys(schema).map((name) => [name, Reflect.get(this, name)])), options);
    }
  }
  for (const [name, value] of Object.entries(schema)) {
    if (value instanceof Int32Array) {
      arrays.push({ name, from: start.length, to: start.length + value.length });
      start.push(...value);
    } else {
      Object.defineProperty(
        View.prototype,
        name,
        (typeof value === "boolean" ? booleanField : numberField)(start.length),
      );
      start.push(Number(value));
    }
  }
  return {
    bytes: Math.ceil(start.length / 2) * 8,
    create: (buffer, offset) => new View(new Int32Array(buffer, offset, start.length)) as unknown as Fields<S>,
  };
}
