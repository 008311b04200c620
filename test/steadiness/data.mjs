import { Dice, times } from "../generator/site/dice.mjs";
import { Names } from "../generator/site/names.mjs";

/** Ranges, for categories in a section and for items in a category. The least still make each trap 200 URLs. */
const SIZES = {
  fewer: { categories: [6, 6], items: [12, 13] },
  usual: { categories: [7, 9], items: [15, 22] },
  more: { categories: [10, 14], items: [24, 40] },
};
const TOP_CATEGORIES = 3;
// A marked item is on its category's first page, however short a page is.
const SHORTEST_PAGE = 8;

/**
 * What a site's database holds, at the addresses that its code gives. Each record has dice of its own,
 * so a smaller size is a part of a larger one.
 */
export function dataOf(code, { seed, size }) {
  const diceFor = (key) => new Dice(`data ${seed} ${key}`);
  const namesFor = (key) => new Names(diceFor(`name ${key}`), code.locale);
  const count = (key, what) => diceFor(`count ${key}`).between(...SIZES[size][what]);
  const at = (base) => ({ base, href: base + code.end });
  const firstId = diceFor("ids").between(1, 80) * 1000;

  function fill(section) {
    const categories = [];
    for (const index of times(count(section.name, "categories"))) {
      const key = `${section.name} ${index}`;
      const names = namesFor(key);
      const parent = section.nested && index >= TOP_CATEGORIES ? categories[index % TOP_CATEGORIES] : undefined;
      const firstMarked = diceFor(`marks ${key}`).between(0, SHORTEST_PAGE - 1);
      const items = times(count(key, "items"), (rank) => {
        const id = firstId + rank * 20 + index;
        const base = `${section.items}/${section.itemName({ id, slug: namesFor(`${key} ${rank}`).slug() })}`;
        return { ...at(base), id, isOneIn: (share) => rank % share === firstMarked % share };
      });
      const base = `${parent?.base ?? section.folder}/${index % 3 === 1 ? names.slug() : names.word()}`;
      categories.push({ ...at(base), parent, items, attribute: names.word() });
    }
    return { ...section, categories, all: categories.flatMap(({ items }) => items) };
  }

  const options = new Map();
  function valuesOf(attribute) {
    if (!options.has(attribute)) {
      const names = namesFor(attribute);
      options.set(
        attribute,
        times(diceFor(attribute).between(4, 6), () => names.word()),
      );
    }
    return options.get(attribute);
  }

  return {
    sections: code.sections.map(fill),
    events: times(count("events", "items"), (index) => ({
      ...at(`${code.events}/${namesFor(`event ${index}`).slug()}`),
      period: diceFor(`event ${index}`).between(-2, 3),
    })),
    valuesOf,
    valueOf: (item, attribute) => diceFor(`${item.id} ${attribute}`).pick(valuesOf(attribute)),
  };
}
