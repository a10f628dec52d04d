// Short keys for states. Two states get the same key only if they read alike, once twins have changed places.
import { canonical, type Json } from '../model/json.ts';
import type { Part } from '../model/key.ts';
import type { State } from '../model/state.ts';
import { respelt } from './twins.ts';

/** One part of a state: the number of its text with the twins' names taken out, and those twins in turn. */
interface Token {
  text: number;
  twins: number[];
}

export interface Key {
  state: State;
  tokens: Token[];
  /** The member in each seat, by its index. Twins are seated by what they hold, and others keep their own seat. */
  seating: number[];
  name: string;
}

/** What a remembered text takes besides its characters. */
const BYTES_PER_TEXT = 200;

export class Keys {
  /** The memory that the texts take. */
  bytes = 0;
  /** Whether every text so far has passed the test. */
  isSound = true;
  readonly #parts: Part[];
  readonly #members: string[];
  readonly #classes: number[][];
  readonly #twins: Map<string, number>;
  readonly #test: (text: string) => boolean;
  readonly #tokens: Map<string, Token>[];
  readonly #texts = new Map<string, number>();
  readonly #seatings = new Map<string, number[]>();

  /** The first parts are those of the members. */
  constructor(parts: Part[], members: string[], twins: string[][], test: (text: string) => boolean) {
    this.#parts = parts;
    this.#members = members;
    this.#classes = twins.map((names) => names.map((name) => members.indexOf(name)));
    this.#twins = new Map(twins.flat().map((name) => [name, members.indexOf(name)]));
    this.#test = test;
    this.#tokens = parts.map(() => new Map<string, Token>());
  }

  get parts(): number {
    return this.#parts.length;
  }

  /** Given the key of a neighbour, it reads only the parts that differ. */
  of(state: State, neighbour?: Key): Key {
    const tokens = this.#parts.map((part, index) =>
      neighbour && part.of(state) === part.of(neighbour.state)
        ? neighbour.tokens[index]!
        : this.#tokenOf(index, part.essence(state)),
    );
    const seating = this.#seat(tokens);
    const codes: number[] = [];
    for (let index = 0; index < tokens.length; index++) {
      const { text, twins } = tokens[seating[index] ?? index]!;
      // A code has sixteen bits. The highest says that the number takes two.
      if (text >= 0x8000) codes.push(0x8000 | (text >>> 16));
      codes.push(text & 0xffff);
      for (const twin of twins) codes.push(seating.indexOf(twin));
    }
    return { state, tokens, seating, name: String.fromCharCode(...codes) };
  }

  #tokenOf(index: number, essence: Json): Token {
    // Sorting the keys is slow, so it is done only for a spelling that is new.
    const spelling = JSON.stringify(essence);
    const known = this.#tokens[index]!.get(spelling);
    if (known) return known;
    const text = canonical(essence);
    const twins = this.#twins.has(this.#members[index]!) ? [index] : [];
    const blank = (string: string) => {
      const twin = this.#twins.get(string);
      if (twin === undefined) return string;
      // No JSON text has a line break in it.
      return `\n${twins.includes(twin) ? twins.indexOf(twin) : twins.push(twin) - 1}`;
    };
    const blanked = this.#twins.size > 0 ? respelt(text, blank) : text;
    if (!this.#texts.has(blanked)) {
      this.#texts.set(blanked, this.#texts.size);
      this.bytes += BYTES_PER_TEXT + blanked.length;
    }
    const token = { text: this.#texts.get(blanked)!, twins };
    this.#tokens[index]!.set(spelling, token);
    this.bytes += BYTES_PER_TEXT + spelling.length;
    this.isSound &&= this.#test(text);
    return token;
  }

  /** Any seating would be sound. This one gives most states that differ only by twins the same key. */
  #seat(tokens: Token[]): number[] {
    const seating = this.#members.map((_, index) => index);
    const mentions: number[] = [];
    tokens.forEach(({ twins }, index) => twins[0] === index || mentions.push(...twins));
    for (const twins of this.#classes) {
      const sorted = twins.toSorted(
        (a, b) => tokens[a]!.text - tokens[b]!.text || mentions.indexOf(a) - mentions.indexOf(b),
      );
      twins.forEach((seat, rank) => (seating[seat] = sorted[rank]!));
    }
    // Every move that the search keeps holds a seating, so equal ones are shared.
    const name = String.fromCharCode(...seating);
    return this.#seatings.get(name) ?? (this.#seatings.set(name, seating), seating);
  }
}
