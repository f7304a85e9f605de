/** Reads words and values from a script and the files that it includes, and words its errors. */
import { type Files, normalName, type Report } from "../engine/formats/files.ts";
import { InputError } from "../engine/formats/input_error.ts";
import { EDUKE32_KEYWORD, KEYWORDS, type Parameter } from "./keywords.ts";
import { Lexer, locate, quote, SCRIPT_SIZE_LIMIT, type Token } from "./lexer.ts";

const INCLUDE_DEPTH_LIMIT = 32;
export const INCLUDE_COUNT_LIMIT = 4096;
const WARNING_LIMIT = 50;
const LEADING_INTEGER = /^-?\d*/;

export class ScriptReader {
  /** Names and their values. */
  readonly labels: Map<string, number> = new Map();
  /** Each file that has been read, the entry first. */
  readonly sources: Map<string, Uint8Array> = new Map();
  /** The file being read. */
  lexer: Lexer;
  readonly #includers: Lexer[] = [];
  #includeCount = 0;
  #includedBytes = 0;
  #warningCount = 0;

  constructor(private readonly files: Files, entry: string, private readonly report: Report) {
    this.lexer = this.#open(entry, files.read(entry));
  }

  /** The next keyword or value. Its text is empty only at the end of the entry file. */
  peek(): Token {
    while (this.lexer.peek().text === "" && this.#includers.length > 0) this.lexer = this.#includers.pop()!;
    return this.lexer.peek();
  }

  next(): Token {
    return this.peek().lexer.next();
  }

  /** Goes on in another file, and comes back at its end. */
  include(name: Token): void {
    if (!this.files.has(name.text)) this.fail(name, `cannot include ${quote(name)}: no such file is mounted`);
    if (this.#includers.push(this.lexer) > INCLUDE_DEPTH_LIMIT) {
      this.fail(name, `includes nest more than ${INCLUDE_DEPTH_LIMIT} deep; does ${quote(name)} include itself?`);
    }
    const bytes = this.files.read(name.text);
    this.lexer = this.#open(name.text, bytes);
    if (++this.#includeCount > INCLUDE_COUNT_LIMIT || (this.#includedBytes += bytes.length) > SCRIPT_SIZE_LIMIT) {
      this.fail(
        name,
        `${quote(name)} passes the limit of ${INCLUDE_COUNT_LIMIT} includes or ${SCRIPT_SIZE_LIMIT} bytes`,
      );
    }
  }

  fail(token: Token, reason: string): never {
    throw new InputError(locate(token), reason);
  }

  /** Fails on a word that means nothing here, and says so if it belongs to another dialect. */
  failOnUnknown(token: Token, reason: string): never {
    const dialect = `${quote(token)} is an EDuke32 keyword; that dialect of CON is not supported`;
    this.fail(token, EDUKE32_KEYWORD.test(token.text) ? dialect : reason);
  }

  warn(token: Token, message: string): void {
    if (++this.#warningCount <= WARNING_LIMIT) this.report(`${locate(token)}: ${message}`);
    else if (this.#warningCount === WARNING_LIMIT + 1) this.report(`${locate(token)}: further warnings are left out`);
  }

  /** Whether a value or name comes next, rather than a keyword or the end of the file. */
  hasValue(): boolean {
    const { text } = this.lexer.peek();
    return text !== "" && !KEYWORDS.has(text);
  }

  /** The name that follows `keyword`. */
  name(keyword: Token): Token {
    return this.#operand(keyword, "name");
  }

  value(keyword: Token, parameter: Parameter): number {
    if (parameter.form === "flags") return this.values().reduce((bits, value) => bits | value, 0);
    if (parameter.form === "optional" && !this.hasValue()) return 0;
    const { what, lowest, highest } = parameter;
    const token = this.#operand(keyword, what), value = this.#evaluate(token);
    if (value < lowest || value > highest) {
      const shown = this.labels.has(token.text) ? `${quote(token)} (${value})` : quote(token);
      this.fail(token, `${what} ${shown} is out of range: ${quote(keyword)} takes ${lowest} to ${highest}`);
    }
    return value;
  }

  /** Every value up to the next keyword. */
  values(): number[] {
    const values: number[] = [];
    while (this.hasValue()) values.push(this.#evaluate(this.lexer.next()));
    return values;
  }

  #open(name: string, bytes: Uint8Array): Lexer {
    this.sources.set(normalName(name), bytes);
    return new Lexer(bytes, name);
  }

  #operand(keyword: Token, what: string): Token {
    if (this.hasValue()) return this.lexer.next();
    const found = this.lexer.peek();
    const shown = found.text ? `the keyword ${quote(found)}` : "the end of the file";
    this.fail(found.text ? found : keyword, `${quote(keyword)} needs a ${what}, but found ${shown}`);
  }

  #evaluate(token: Token): number {
    const known = this.labels.get(token.text);
    if (known !== undefined) return known;
    const digits = LEADING_INTEGER.exec(token.text)![0];
    if (digits === "") this.failOnUnknown(token, `${quote(token)} is not a keyword, a number or a defined name`);
    const value = digits === "-" ? 0 : Number(digits);
    if (value < -(2 ** 31) || value >= 2 ** 32) this.fail(token, `${quote(token)} does not fit in 32 bits`);
    if (digits !== token.text) this.warn(token, `${quote(token)} is not a whole decimal number; it counts as ${value}`);
    return value | 0;
  }
}
