import { publishArticles } from "../content/articles.mjs";
import { withQuery } from "../site/address.mjs";

/** A switch that adds its pair to the current URL, whether or not it is there already. */
export const appendedParameter = {
  family: "query loops",
  types: ["PATH_LOOP", "GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, bait } = draft;
    const key = dice.pick(["currency", "fontsize", names.word()]);
    const [spelling, values] = dice.entry({ "one value": ["1"], "two values": [names.word(), names.word()] });
    const { listing, articleAt } = publishArticles(draft, {
      count: dice.between(20, 80),
      extra: (_, at) => values.map((value) => bait(withQuery(at.address, `${key}=${value}`), value)).join(" "),
    });
    return {
      spelling,
      entrance: listing,
      endless: true,
      cure: [`Disallow: /*?${key}=`, `Disallow: /*&${key}=`],
      owns: (at) => at.query.has(key) && Boolean(articleAt(at)),
    };
  },
};
