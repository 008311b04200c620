import { Dice } from "../../generator/site/dice.mjs";
import { anyKey } from "./patterns.mjs";

const inQuery = (name) => ({
  write: (choices) => ({ query: choices.map(([key, value]) => `${name(key)}=${value}`).join("&") }),
  read: ({ tail, query }, keys) =>
    tail
      ? undefined
      : [...query].flatMap(([asked, value]) =>
          keys.filter((key) => decodeURI(name(key)) === asked).map((key) => [key, value]),
        ),
  closedBy: (key) => anyKey(name(key)),
});

const inPath = (joint) => ({
  write: (choices) => ({ path: choices.map(([key, value]) => `/${key}${joint}${value}`).join("") }),
  read({ tail }, keys) {
    const found = [...tail.matchAll(new RegExp(`/(${keys.join("|")})${joint}([^/]+)`, "g"))];
    return found.map(([text]) => text).join("") === tail ? found.map(([, key, value]) => [key, value]) : undefined;
  },
  closedBy: (key) => [`/*/${key}${joint}`],
});

/** Ways to write a list of [key, value] choices into a listing's address, and to read it back. */
const SPELLINGS = {
  "?key=value": inQuery((key) => key),
  "?f[key]=value": inQuery((key) => `f%5B${key}%5D`),
  "/key-value": inPath("-"),
  "/key/value": inPath("/"),
};

function choose(choices, key, value, order) {
  const all = [...choices.filter(([other]) => other !== key), [key, value]];
  return order ? all.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)) : all;
}

export const filters = {
  on: "listings",
  containments: ["robots", "nofollow"],
  design({ dice, names }) {
    const spelling = dice.chance(0.35) ? "?key=value" : dice.pick(Object.keys(SPELLINGS));
    const { read, write, closedBy } = SPELLINGS[spelling];
    const habits = {
      "empty options hidden": dice.chance(0.4),
      "an attribute for each category": dice.chance(0.4),
      "in the order of the clicks": dice.chance(0.2),
    };
    const concepts = dice.some(["color", "size", "brand", "material", "style"], 5);
    const [spare, ...known] = concepts.map((concept) => names.own(concept));
    // Hiding empty options leaves few combinations of three keys.
    const shared = known.slice(0, habits["empty options hidden"] ? 4 : dice.between(3, 4));
    return {
      spelling: [spelling, shared.join(" "), ...Object.keys(habits).filter((habit) => habits[habit])].join(", "),
      closedBy: (section) => [
        ...shared.flatMap(closedBy),
        ...(habits["an attribute for each category"] ? section.categories : []).flatMap(({ attribute }) =>
          closedBy(attribute),
        ),
      ],
      install({ trap, data }) {
        const keysOf = (category) => [
          ...shared,
          ...(trap.gainsKey ? [spare] : []),
          ...(habits["an attribute for each category"] ? [category.attribute] : []),
        ];
        const select = (category, choices) =>
          category.items.filter((item) => choices.every(([key, value]) => data.valueOf(item, key) === value));
        function offers(category, choices) {
          const keys = keysOf(category);
          const order = habits["in the order of the clicks"] ? undefined : keys;
          return keys
            .flatMap((key) => data.valuesOf(key).map((value) => [value, choose(choices, key, value, order)]))
            .filter(([, next]) => !habits["empty options hidden"] || select(category, next).length);
        }
        const isGained = (choices) => choices.some(([key]) => key === spare);
        return {
          control: { read: (category, visit) => read(visit, keysOf(category)), write, select, offers, isGained },
        };
      },
    };
  },
};

export const sort = {
  on: "listings",
  containments: ["robots", "nofollow", "canonical"],
  design({ dice, names, locale }) {
    const spelling = dice.pick(["?key=value", "?key=value", "/key-value", "/key/value"]);
    const { read, write, closedBy } = SPELLINGS[spelling];
    const spoken = (english) => english.map((value) => (locale === "english" ? value : names.word()));
    const controls = new Map([
      [names.own("sort"), spoken(["price", "name", "newest", "rating", "popular"])],
      [names.own("view"), spoken(["grid", "list"])],
    ]);
    if (dice.chance(0.3)) controls.set(spoken(["dir"])[0], ["asc", "desc"]);
    const keys = [...controls.keys()];
    const control = {
      read: (_, visit) => read(visit, keys),
      write,
      select({ items }, choices) {
        const chosen = new Map(choices);
        const sorted = chosen.has(keys[0]) ? new Dice(chosen.get(keys[0])).some(items, items.length) : items;
        return chosen.get(keys[2]) === "desc" ? sorted.toReversed() : sorted;
      },
      offers: (_, choices) =>
        keys.flatMap((key) => controls.get(key).map((value) => [value, choose(choices, key, value, keys)])),
    };
    return {
      spelling: `${spelling}, ${keys.join(" ")}`,
      closedBy: () => keys.flatMap(closedBy),
      install: () => ({ control }),
    };
  },
};

/** No rule can tell a pager's empty pages from its real ones, so nothing contains it. */
export const paging = {
  on: "listings",
  containments: [],
  design({ dice }) {
    const [spelling, pastTheEnd] = dice.entry({
      "empty pages": (page) => page,
      "the last page repeated": (_, last) => last,
    });
    return { spelling, install: () => ({ control: { pastTheEnd } }) };
  },
};
