import { Dice, times } from "./dice.mjs";

const alternating = (consonants, vowels) => (dice, length) =>
  times(length, () => dice.pick(consonants) + dice.pick(vowels)).join("");
const ideographs = (dice, length) =>
  times(Math.ceil(length / 2), () => String.fromCodePoint(dice.between(0x4e00, 0x6200))).join("");

export const SCRIPTS = {
  latin: { word: alternating("bcdfghjklmnprstvz", "aeiou"), gap: " ", stop: ". " },
  cyrillic: { word: alternating("бвгджзклмнпрстфх", "аеиоуя"), gap: " ", stop: ". " },
  kana: {
    word: alternating("かきくけこさしすせそたちつてとなにのはまみもらりる", "あいうえおん"),
    gap: "",
    stop: "。",
  },
  han: { word: ideographs, gap: "", stop: "。" },
  thai: { word: alternating("กขคงจชดตทนบปพมยรลวส", "าะำ"), gap: "", stop: " " },
};

const VOCABULARY = 1800;
const SENTENCE = 11;

/** Made-up text on one subject. Two writers share next to no words. */
export class Writer {
  #texts = new Map();
  #subject;
  #script;
  #words;

  constructor(subject, script) {
    const dice = new Dice(subject);
    this.#subject = subject;
    this.#script = SCRIPTS[script];
    // As in natural text, the commonest words are the shortest.
    this.#words = times(VOCABULARY, (rank) => this.#script.word(dice, rank < 15 ? 1 : dice.between(2, 4)));
  }

  /** The same key always gives the same text. */
  text(key, length) {
    const id = `${length} ${key}`;
    if (!this.#texts.has(id)) this.#texts.set(id, this.#compose(key, length));
    return this.#texts.get(id);
  }

  title(key) {
    const dice = new Dice(`${this.#subject} title ${key}`);
    return times(dice.between(2, 4), () => dice.pick(this.#words)).join(this.#script.gap);
  }

  #compose(key, length) {
    const dice = new Dice(`${this.#subject} ${key}`);
    const { gap, stop } = this.#script;
    let text = "";
    for (let count = 1; count <= length; count++) {
      // Zipf's law, with a flat tail that gives each page some rare words.
      const rank = dice.chance(0.2) ? dice.between(1, VOCABULARY) : Math.floor(VOCABULARY ** dice.fraction());
      text += this.#words[rank - 1] + (count % SENTENCE === 0 || count === length ? stop : gap);
    }
    return text.trim();
  }
}
