import { times } from "../site/dice.mjs";
import { choosePaging, publishItem, publishListing } from "../site/listing.mjs";
import { bullets, paragraph } from "../site/markup.mjs";
import { route } from "../site/route.mjs";

const ADDRESSES = {
  "MediaWiki oldid": { first: 4000, step: 7, pattern: (root) => `${root}.php?title={slug}&oldid={n}` },
  "DokuWiki time": { first: 1_700_000_000, step: 53_111, pattern: (root) => `${root}/{slug}?rev={n}` },
  "number key": { pattern: (root, key) => `${root}/{slug}?${key}={n}` },
  "number segment": { pattern: (root, key) => `${root}/{slug}/${key}/{n}` },
};

/** Each article at each revision, a few words apart. */
export const revisions = {
  family: "copies",
  types: ["GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, pages, writer, bait } = draft;
    const root = `/${names.own("wiki")}`;
    const [spelling, { pattern, first, step }] = dice.entry(ADDRESSES);
    const revised = route(pattern(root, names.own("revision")));
    const count = dice.between(40, 80);
    const items = times(count, (article) => {
      const slug = names.slug();
      const hrefs = times(dice.between(4, 10), (index) =>
        revised.write({ slug, n: first ? first + (index * count + article) * step : index + 1 }),
      );
      const history = () => bullets(hrefs.map((href, index) => bait(href, `#${index + 1}`)));
      const item = publishItem(draft, `${root}/${slug}`, { words: 220, extra: history });
      pages.serve(`${root}.php?title=${slug}`, item.render);
      for (const href of hrefs) {
        pages.serve(
          href,
          () => ({ title: item.title, body: paragraph(writer.text(href, 4)) + item.render().body }),
          root,
        );
      }
      return item;
    });
    return {
      spelling,
      entrance: publishListing({ ...draft, end: "" }, `/${names.word()}`, items, { paging: choosePaging(draft) }),
      cure: [revised.rule],
      owns: (at) => pages.find(at)?.owner === root,
    };
  },
};
