import { publishArticles } from "../content/articles.mjs";

/** A pager that never checks how many items there are. No rule can tell its empty pages from its real ones. */
export const pastTheEnd = {
  family: "listings",
  types: ["SORT_ORDER_PAGINATION"],
  placements: ["trail"],
  build(draft) {
    const { dice } = draft;
    const { listing, paging } = publishArticles(draft, { count: dice.pick([25, 45, 90, 300]), endless: true });
    const [beyond, shown] = dice.entry({
      "empty pages": (index) => index,
      "the last page repeated": () => listing.last,
      "the first page repeated": () => 0,
    });
    return {
      spelling: `${paging.spelling}, ${beyond} after page ${listing.last + 1}`,
      entrance: listing,
      endless: true,
      owns: (at) => listing.indexOf(at) > 0,
      page(at) {
        const index = listing.indexOf(at);
        return index > listing.last && listing.render(index, shown(index));
      },
    };
  },
};
