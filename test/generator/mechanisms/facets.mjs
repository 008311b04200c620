import { times } from "../site/dice.mjs";
import { priceOf, publishItem } from "../site/listing.mjs";
import { bullets, link, linkList, paragraph, teaser } from "../site/markup.mjs";
import { facetAddresses } from "./facet-addresses.mjs";
import { FACET_SPELLINGS } from "./facet-spellings.mjs";

const PER_PAGE = 12;

function stockShop(draft, numeric) {
  const { dice, names, end } = draft;
  const shelfCount = dice.pick([1, 3, 5, 9]);
  const concepts = dice.some(["color", "size", "brand", "material", "style"], dice.between(shelfCount > 1 ? 3 : 4, 5));
  let lastId = 200;
  const groups = concepts.map((concept) => {
    const key = names.own(concept);
    return times(dice.between(4, 7), () => {
      const label = names.word();
      lastId += dice.between(1, 3);
      return { key, label, value: numeric ? String(lastId) : label, rank: lastId };
    });
  });
  const folder = names.own("product");
  const product = () => ({
    ...publishItem(draft, `/${folder}/${names.slug()}${end}`, { words: 80 }),
    traits: groups.map((group) => dice.pick(group)),
  });
  const shelves = times(shelfCount, (index) => ({
    name: names.word(),
    id: String(20 + index),
    products: times(shelfCount > 1 ? dice.between(40, 90) : 150, product),
  }));
  return { groups, shelves };
}

/** Values of one key widen the choice, and keys narrow it. */
const matching = (products, filters) =>
  products.filter(({ traits }) =>
    filters.every(({ key }) => traits.some((trait) => trait.key === key && filters.includes(trait))),
  );

function build(draft) {
  const { dice, names, pages, writer, bait } = draft;
  const [name, spelling] = dice.entry(FACET_SPELLINGS);
  const root = `/${names.own("shop")}`;
  const { groups, shelves } = stockShop(draft, spelling.numeric);
  const { write, read, cure } = facetAddresses(draft, { root, shelves, spelling, options: groups.flat() });
  const habits = {
    "click order": dice.chance(0.35),
    "chosen groups hidden": dice.chance(spelling.multi ? 0.15 : 0.4),
    counts: dice.chance(0.5),
    "empty options hidden": dice.chance(0.3),
    sorts: dice.chance(0.4),
    canonical: dice.chance(0.25),
    "closed drawer": dice.chance(0.15),
  };
  const sorts = habits.sorts ? times(3, () => names.word()) : [];
  const intro = dice.pick([0, 0, 45]);

  function toggled(filters, option) {
    if (filters.includes(option)) return filters.filter((filter) => filter !== option);
    const next = [...filters.filter(({ key }) => spelling.multi || key !== option.key), option];
    return habits["click order"] ? next : next.sort((a, b) => a.rank - b.rank);
  }

  function menu({ shelf, filters, sort }, group) {
    const others = filters.filter(({ key }) => key !== group[0].key);
    const closed = habits["chosen groups hidden"] && others.length < filters.length;
    const candidates = matching(shelf.products, others);
    const offers = group.flatMap((option) => {
      const count = candidates.filter(({ traits }) => traits.includes(option)).length;
      if (!filters.includes(option) && (closed || (!count && habits["empty options hidden"]))) return [];
      const label = habits.counts ? `${option.label} (${count})` : option.label;
      return bait(write({ shelf, sort, filters: toggled(filters, option) }), label);
    });
    return `<h3>${group[0].key}</h3>${bullets(offers)}`;
  }

  function listing(state) {
    const { shelf, filters = [], sort, page = 1 } = state;
    const found = matching(shelf.products, filters);
    const order = sorts.indexOf(sort);
    if (order >= 0) found.sort((a, b) => (a.title.slice(order) < b.title.slice(order) ? -1 : 1));
    const last = Math.max(1, Math.ceil(found.length / PER_PAGE));
    if (!(Number.isInteger(page) && page >= 1 && page <= last)) return undefined;
    const shown = found.slice((page - 1) * PER_PAGE, page * PER_PAGE);
    const pager = [page - 1, page + 1, page + 2].filter((number) => number >= 1 && number <= last);
    const menus = groups.map((group) => menu({ shelf, filters, sort }, group)).join("");
    return {
      title: [shelf.name, ...filters.map(({ label }) => label)].join(" "),
      canonical: habits.canonical && write({ shelf, page: filters.length ? 1 : page }),
      body: [
        paragraph(writer.text(shelf.name, intro)),
        `<div${habits["closed drawer"] ? ' style="display:none"' : ""}>${menus}</div>`,
        paragraph(sorts.map((other) => link(write({ shelf, filters, sort: other }), other)).join(" ")),
        shown.length ? bullets(shown.map((item) => `${teaser(item)} ${priceOf(item)}`)) : writer.text("no match", 6),
        paragraph(pager.map((number) => link(write({ ...state, page: number }), number)).join(" ")),
      ].join(""),
    };
  }

  for (const shelf of shelves) {
    for (const index of times(Math.ceil(shelf.products.length / PER_PAGE))) {
      pages.publish(write({ shelf, page: index + 1 }), () => listing({ shelf, page: index + 1 }));
    }
  }
  const entrance = { href: root, title: writer.title(root) };
  const aisles = shelves.map((shelf) => ({ href: write({ shelf }), title: shelf.name }));
  pages.publish(root, () => ({ title: entrance.title, body: linkList(aisles) }));
  return {
    spelling: [name, ...Object.keys(habits).filter((habit) => habits[habit])].join(", "),
    entrance,
    cure,
    owns: (at) => read(at)?.filters.length > 0,
    // Sorts on top of facets may be told as a cause of their own.
    arguable: (at) => Boolean(read(at)?.sort),
    page(at) {
      const state = read(at);
      return state && listing(state);
    },
  };
}

export const facets = {
  family: "facets",
  types: ["FACETED_NAV"],
  containments: ["robots", "nofollow"],
  placements: ["trail"],
  build,
};
