import { Dice } from "../generator/site/dice.mjs";
import { LOCALES, Names } from "../generator/site/names.mjs";
import { TRAPS } from "./traps/index.mjs";

/** Each section has a route of listings and a route of items, named after these concepts. */
const CONCEPTS = { shop: ["shop", "product"], outlet: ["category", "offer"], blog: ["topic", "news"] };
export const SECTIONS = Object.keys(CONCEPTS);

const ITEM_NAMES = {
  slug: ({ slug }) => slug,
  "id and slug": ({ id, slug }) => `${id}-${slug}`,
  id: ({ id }) => id,
};

function chooseSection(dice, names, name) {
  const [listings, items] = CONCEPTS[name].map((concept) => `/${names.own(concept)}`);
  const atRoot = name === "shop" && dice.chance(0.3);
  const nested = dice.chance(0.35);
  const hasIndex = !atRoot && dice.chance(0.4);
  const [naming, itemName] = dice.entry(ITEM_NAMES);
  const folder = atRoot ? "" : listings;
  const shape = `${folder}/{category}${nested ? "[/{child}]" : ""}`;
  const spelling = `${shape} ${hasIndex ? "behind an index" : "in the menu"}, ${items}/{${naming}}`;
  return { name, folder, items, nested, hasIndex, itemName, spelling };
}

/** What a site's repository decides. Every trap is designed, used or not, so that adding one respells nothing. */
export function codeOf(seed) {
  const dice = new Dice(`code ${seed}`);
  const locale = dice.pick(["english", "english", "english", "german", "spanish", "russian", "meaningless"]);
  const names = new Names(dice, locale);
  const code = {
    locale,
    lang: LOCALES[locale].lang,
    script: LOCALES[locale].text,
    end: dice.pick(["", "", "/"]),
    prefixesFirstLanguage: dice.chance(0.4),
    switchesToSamePage: dice.chance(0.5),
    perPage: dice.pick([8, 10]),
    pageKey: names.own("page"),
    pagesInPath: dice.chance(0.35),
    basics: ["about", "contact", "terms"].map((concept) => `/${names.own(concept)}`),
    agenda: `/${names.own("events")}`,
    events: `/${names.own("event")}`,
    sections: SECTIONS.map((name) => chooseSection(dice, names, name)),
  };
  const designs = Object.entries(TRAPS).map(([kind, { design }]) => [kind, design({ ...code, dice, names })]);
  return { ...code, designs: Object.fromEntries(designs) };
}
