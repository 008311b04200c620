import { onTheWire } from "../site/address.mjs";
import { Dice, times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { link, paragraph } from "../site/markup.mjs";
import { SCRIPTS, Writer } from "../site/prose.mjs";

const word = (dice) => SCRIPTS.latin.word(dice, dice.between(2, 4));
const DOORS = {
  "Nepenthes word folders": (dice) => `/${times(dice.between(1, 4), () => word(dice)).join("/")}`,
  "word slug": (dice) => `/${times(3, () => word(dice)).join("-")}.html`,
  "hex segment": (dice) => `/${dice.token(16)}`,
  "hex key": (dice) => `/?k=${dice.token(12)}`,
  "word key": (dice) => `/read.php?about=${word(dice)}-${word(dice)}`,
  "number segment": (dice) => `/${dice.between(1e7, 1e9)}/`,
};

/** Generated pages on another subject, each with links to more. */
export const maze = {
  family: "maze",
  types: ["LINK_MAZE"],
  containments: ["robots", "nofollow"],
  placements: ["trail", "a tenth of pages"],
  build(draft) {
    const { seed, dice, names, script, containment } = draft;
    const root = `/${names.word()}`;
    const babble = new Writer(`babble ${seed}`, script);
    const [shape, door] = dice.entry(DOORS);
    const habits = {
      "refuses made-up URLs": dice.chance(0.4),
      "own layout": dice.chance(0.6),
      hidden: dice.chance(0.4),
    };
    const exits = dice.between(3, 9);
    const issued = new Set();
    const exit = (key, attributes) => {
      const href = root + door(new Dice(`${seed} ${key}`));
      issued.add(onTheWire(href));
      return link(href, babble.title(href), attributes);
    };
    const way = exit(
      "first",
      (habits.hidden ? ' style="opacity:0"' : "") + (containment === "nofollow" ? ' rel="nofollow"' : ""),
    );
    const owns = (at) => at.path.startsWith(`${root}/`);
    return {
      spelling: [shape, ...Object.keys(habits).filter((habit) => habits[habit])].join(", "),
      entrance: publishItem(draft, `/${names.word()}${draft.end}`, { extra: () => way }),
      endless: true,
      cure: [`Disallow: ${root}/`],
      owns,
      page(at) {
        if (!owns(at) || (habits["refuses made-up URLs"] && !issued.has(at.address))) return undefined;
        const passage = (index) => paragraph(`${babble.text(at.address + index, 30)} ${exit(at.address + index)}`);
        return { title: babble.title(at.address), bare: habits["own layout"], body: times(exits, passage).join("") };
      },
    };
  },
};
