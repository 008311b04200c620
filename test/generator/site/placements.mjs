import { publishArticles } from "../content/articles.mjs";
import { times } from "./dice.mjs";
import { publishItem } from "./listing.mjs";
import { linkTo } from "./markup.mjs";

/** Ways to reach a section. Each takes its entrance, and returns the entry for the site's menu. */
export const PLACEMENTS = {
  menu: (_, entrance) => entrance,

  trail: (draft, entrance) =>
    times(draft.dice.between(1, 2)).reduce(
      (next) => publishItem(draft, `/${draft.names.word()}${draft.end}`, { extra: () => linkTo(next) }),
      entrance,
    ),

  "a tenth of pages"(draft, entrance) {
    const { items, listing } = publishArticles(draft, {
      count: draft.dice.between(80, 160),
      extra: (item) => (hosts.has(item) ? linkTo(entrance) : ""),
    });
    // One host is on the first page, so that the entrance is within the depth limit whatever the pager.
    const tenth = draft.dice.between(0, 9);
    const hosts = new Set(items.filter((_, index) => index % 10 === tenth));
    return listing;
  },
};
