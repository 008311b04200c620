import { times } from "../site/dice.mjs";
import { choosePaging, publishItem, publishListing } from "../site/listing.mjs";
import { bullets, teaser } from "../site/markup.mjs";
import { route } from "../site/route.mjs";

/** "Show more" asks for a larger page, and goes on asking once everything is shown. */
export const pageSize = {
  family: "listings",
  types: ["SORT_ORDER_PAGINATION", "GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, bait, end } = draft;
    const [root, key] = [`/${names.own("news")}`, names.own("limit")];
    const [place, tail] = dice.entry({ key: `${end}?${key}={n}`, segment: `/${key}/{n}` });
    const sized = route(root + tail);
    const [growth, grow] = dice.entry({ doubling: (size) => size * 2n, "twenty more": (size) => size + 20n });
    const more = (size) => bait(sized.write({ n: grow(size) }), names.term("more"));
    const items = times(dice.between(30, 70), () => publishItem(draft, `${root}/${names.slug()}${end}`));
    const paging = choosePaging(draft);
    const listing = publishListing(draft, root, items, { paging, extra: () => more(BigInt(paging.perPage)) });
    return {
      spelling: `${place}, ${growth}`,
      entrance: listing,
      endless: true,
      cure: [sized.rule],
      owns: (at) => Boolean(sized.read(at)),
      page(at) {
        const size = BigInt(sized.read(at)?.n ?? 0);
        return (
          size > 0n && { title: listing.title, body: bullets(items.slice(0, Number(size)).map(teaser)) + more(size) }
        );
      },
    };
  },
};
