/** Cuts one script file into words. Anything that cannot be part of a word, such as a comma, separates words. */
import { describeKind, wrongKind } from "../engine/formats/file_kind.ts";
import { InputError } from "../engine/formats/input_error.ts";

export const SCRIPT_SIZE_LIMIT = 16 * 2 ** 20;
const LONGEST_QUOTED_TEXT = 60;

export interface Token {
  /** Empty at the end of the file. */
  readonly text: string;
  readonly offset: number;
  readonly lexer: Lexer;
  readonly followsComment: boolean;
}

const SEPARATORS = /[^\w.*{}/-]*/y;
const WORD = /[{}]|\/[/*]|\/?[\w.*-]*/y;
const NEXT_FIELD = /[^\S\n]*,?[^\S\n]*([^\s,\cZ]*)/y;
const REST_OF_LINE = /,?([^\n\cZ]*)/y;

/** Where a pattern that always matches ends. Unlike `exec`, this makes no garbage. */
function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(text);
  return pattern.lastIndex;
}

function decode(bytes: Uint8Array, name: string): string {
  if (bytes.length > SCRIPT_SIZE_LIMIT) {
    throw new InputError(name, `it has ${bytes.length} bytes; the limit for a script is ${SCRIPT_SIZE_LIMIT}`);
  }
  // Some archivers pad a file with zeros.
  const text = new TextDecoder().decode(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1));
  if (text.includes("\0")) {
    const reason = "it holds binary data; save it as plain ASCII or UTF-8 text";
    const isKnown = describeKind(bytes) !== "a text file";
    throw new InputError(name, isKnown ? wrongKind(bytes, "a CON script", reason) : reason);
  }
  return text.replace(/\r+\n?/g, "\n");
}

export class Lexer {
  readonly #text: string;
  #offset = 0;
  #ahead?: Token;

  constructor(bytes: Uint8Array, readonly name: string) {
    this.#text = decode(bytes, name);
  }

  peek(): Token {
    return this.#ahead ??= this.#scan();
  }

  next(): Token {
    const token = this.peek();
    this.#ahead = undefined;
    this.#offset = token.offset + token.text.length;
    return token;
  }

  /** The next run of non-blank characters on this line, such as a file name or a time. */
  field(): Token {
    const text = this.#match(NEXT_FIELD);
    return { text, offset: this.#offset - text.length, lexer: this, followsComment: false };
  }

  /** Like `field`, but it may be on a later line. */
  fileName(): Token {
    this.#offset = this.peek().offset;
    const token = this.field();
    return { ...token, text: token.text.replaceAll('"', "") };
  }

  restOfLine(): string {
    return this.#match(REST_OF_LINE).trim();
  }

  /** "NAME:line:column", both from 1. */
  locate(offset: number): string {
    const text = this.#text;
    let line = 1, start = 0;
    for (let end; (end = text.indexOf("\n", start)) >= 0 && end < offset; line++) start = end + 1;
    return `${this.name}:${line}:${offset - start + 1}`;
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#offset;
    const [whole, part] = pattern.exec(this.#text)!;
    this.#ahead = undefined;
    this.#offset += whole.length;
    return part;
  }

  #scan(): Token {
    const source = this.#text;
    for (let from = this.#offset, followsComment = false;; followsComment = true) {
      const offset = endOf(SEPARATORS, source, from), text = source.slice(offset, endOf(WORD, source, offset));
      if (text !== "//" && text !== "/*") return { text, offset, lexer: this, followsComment };
      const closer = text === "//" ? "\n" : "*/", end = source.indexOf(closer, offset + text.length);
      if (end < 0 && text === "/*") throw new InputError(this.locate(offset), "this '/*' is never closed by '*/'");
      from = end < 0 ? source.length : end + closer.length;
    }
  }
}

export function locate(token: Token): string {
  return token.lexer.locate(token.offset);
}

/** A token as messages show it. */
export function quote(token: Token): string {
  if (token.text.length > LONGEST_QUOTED_TEXT) return `'${token.text.slice(0, LONGEST_QUOTED_TEXT)}...'`;
  return token.text ? `'${token.text}'` : "nothing";
}
