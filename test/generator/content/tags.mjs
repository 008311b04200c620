import { times } from "../site/dice.mjs";
import { publishListing } from "../site/listing.mjs";
import { bullets, linkList, teaser } from "../site/markup.mjs";
import { publishArticles } from "./articles.mjs";

/** Many listings of the same articles, one tag at a time. */
export function tags(draft) {
  const { dice, names, pages } = draft;
  const { items, listing, paging } = publishArticles(draft, {
    count: dice.between(100, 250),
    extra: (item) => linkList(labels.filter((label) => label.tagged.includes(item))),
  });
  const key = names.own("tag");
  const inQuery = dice.chance(0.4);
  const labels = times(dice.between(60, 140), () => {
    const title = names.word();
    const tagged = dice.some(items, dice.pick([1, 2, 4, 7, 25]));
    if (!inQuery) return { ...publishListing(draft, `/${key}/${title}`, tagged, { paging }), tagged };
    const href = `${listing.href}?${key}=${title}`;
    pages.publish(href, () => ({ title, body: bullets(tagged.map(teaser)) }));
    return { href, title, tagged };
  });
  return { spelling: inQuery ? "tag key" : "tag folder", entrance: listing, items };
}
