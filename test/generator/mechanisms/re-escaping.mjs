import { times } from "../site/dice.mjs";
import { choosePaging, publishItem, publishListing } from "../site/listing.mjs";

const MISTAKES = {
  "percent signs": { start: (key, word) => `${key}=${word}%20${word}`, again: (query) => query.replaceAll("%", "%25") },
  ampersands: { start: (key, word) => `${key}=1&${word}=2`, again: (query) => query.replaceAll("&", "&amp;") },
  "escaped ampersands": {
    start: (key, word) => `${key}=1&${word}=2`,
    again: (query) => query.replaceAll("&", "&amp%3B"),
  },
};

/** A link to the page itself that escapes a query which is escaped already. */
export const reEscaping = {
  family: "query loops",
  types: ["PATH_LOOP", "GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, writer, bait, end } = draft;
    const [root, key, word] = [`/${names.own("news")}`, dice.token(3, "bcdfghjk"), names.word()];
    const [spelling, { start, again }] = dice.entry(MISTAKES);
    const extra = (item, at) =>
      bait(`${item.href}?${at.query.has(key) ? again(at.rawQuery) : start(key, word)}`, writer.title("permalink"));
    const items = times(dice.between(20, 60), () => publishItem(draft, `${root}/${names.slug()}${end}`, { extra }));
    return {
      spelling,
      entrance: publishListing(draft, root, items, { paging: choosePaging(draft) }),
      endless: true,
      cure: [`Disallow: ${root}/*?${key}=`],
      owns: (at) => at.path.startsWith(`${root}/`) && at.query.has(key),
    };
  },
};
