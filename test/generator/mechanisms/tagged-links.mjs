import { publishArticles } from "../content/articles.mjs";
import { withQuery } from "../site/address.mjs";
import { Dice } from "../site/dice.mjs";
import { bullets } from "../site/markup.mjs";

/** Articles link to related ones with a query that says where the click came from, and changes nothing. */
const taggedLinks = (types, tags) => ({
  family: "tokens",
  types,
  containments: ["robots", "nofollow", "canonical"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, bait, containment } = draft;
    const [spelling, tag] = dice.entry(tags(names.own("from")));
    const related = (item) =>
      [1, 5, 17, 29].map((step, place) => {
        const other = items[(items.indexOf(item) + step) % items.length];
        return bait(withQuery(other.href, tag(item, items.indexOf(item) + 1, place + 1)), other.title);
      });
    const { items, listing, articleAt } = publishArticles(draft, {
      count: dice.between(60, 160),
      extra: (item) => bullets(related(item)),
    });
    const [key] = tag(items[0], 1, 1).split("=");
    return {
      spelling,
      entrance: listing,
      cure: [`Disallow: /*?${key}=`, `Disallow: /*&${key}=`],
      owns: (at) => at.query.has(key) && Boolean(articleAt(at)),
      page(at) {
        const article = containment === "canonical" && articleAt(at);
        return article && { ...article.render(at), canonical: article.address };
      },
    };
  },
});

export const tracking = taggedLinks(["SESSION_OR_TRACKING"], () => ({
  "utm tags": (_, id) => `utm_source=site&utm_medium=related&utm_campaign=post-${id}`,
  "utm tags by position": (_, __, place) => `utm_source=widget&utm_content=slot${place}`,
  "Matomo tags": (_, id) => `mtm_campaign=related&mtm_kwd=${id}`,
  "click id": (item) => `gclid=${new Dice(item.href).token(22)}`,
}));

export const referrer = taggedLinks(["SESSION_OR_TRACKING", "GENERIC_PARAM_EXPLOSION"], (key) => ({
  "referring id": (_, id) => `${key}=${id}`,
  "referring address": (item) => `${key}=${encodeURIComponent(item.href)}`,
  "Shopify position": (item, _, place) => `_pos=${place}&_sid=${new Dice(item.href).token(9)}&_ss=r`,
  "dotted position": (_, id, place) => `spm=a2g0.detail.${id}.${place}`,
}));
