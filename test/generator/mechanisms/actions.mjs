import { times } from "../site/dice.mjs";
import { choosePaging, publishItem, publishListing } from "../site/listing.mjs";
import { paragraph } from "../site/markup.mjs";
import { route } from "../site/route.mjs";

const ADDRESSES = {
  MediaWiki: (root) => `${root}.php?title={slug}&action={action}`,
  DokuWiki: (root) => `${root}/{slug}?do={action}`,
  "own key": (root, key) => `${root}/{slug}?${key}={action}`,
  "last segment": (root) => `${root}/{slug}/{action}`,
};

/** Each article in each action: some repeat its text, and the others are the same few words for all. */
export const actions = {
  family: "copies",
  types: ["GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow", "canonical"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, pages, writer, bait, containment, locale } = draft;
    const root = `/${names.own("wiki")}`;
    const [spelling, pattern] = dice.entry(ADDRESSES);
    const acted = route(pattern(root, names.own("action")));
    const verbs = ["print", "source", "history", "info", "backlinks"].map((verb) =>
      locale === "english" || spelling.endsWith("Wiki") ? verb : names.word(),
    );
    const items = times(dice.between(45, 140), () => {
      const slug = names.slug();
      const tabs = () => paragraph(verbs.map((action) => bait(acted.write({ slug, action }), action)).join(" "));
      const item = publishItem(draft, `${root}/${slug}`, { extra: tabs });
      pages.serve(`${root}.php?title=${slug}`, item.render);
      verbs.forEach((action, index) => {
        const notice = () => ({ title: `${item.title}: ${action}`, body: paragraph(writer.text(action, 25)) + tabs() });
        const canonical = containment === "canonical" && item.href;
        pages.serve(
          acted.write({ slug, action }),
          () => ({ ...(index < 2 ? item.render() : notice()), canonical }),
          root,
        );
      });
      return item;
    });
    return {
      spelling,
      entrance: publishListing({ ...draft, end: "" }, `/${names.word()}`, items, { paging: choosePaging(draft) }),
      cure: [acted.rule],
      owns: (at) => pages.find(at)?.owner === root,
    };
  },
};
