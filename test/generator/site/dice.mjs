export const times = (count, make = (index) => index) => Array.from({ length: count }, (_, index) => make(index));

/** Repeatable chance: the same key always gives the same throws. */
export class Dice {
  #state = 0x9e3779b9;

  constructor(key) {
    const text = String(key);
    for (let index = 0; index < text.length; index++) {
      this.#state = Math.imul(this.#state ^ text.charCodeAt(index), 0x85ebca6b);
      this.#state ^= this.#state >>> 13;
    }
  }

  fraction() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  between(low, high) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  chance(share) {
    return this.fraction() < share;
  }

  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  /** One [name, value] of a table. */
  entry(table) {
    return this.pick(Object.entries(table));
  }

  some(choices, count) {
    const left = [...choices];
    return times(Math.min(count, left.length), () => left.splice(this.between(0, left.length - 1), 1)[0]);
  }

  token(length, alphabet = "0123456789abcdef") {
    return times(length, () => this.pick(alphabet)).join("");
  }

  uuid() {
    return [8, 4, 4, 4, 12].map((length) => this.token(length)).join("-");
  }
}
