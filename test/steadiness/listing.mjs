import { withQuery } from "../generator/site/address.mjs";
import { times } from "../generator/site/dice.mjs";
import { bullets, link, paragraph } from "../generator/site/markup.mjs";

/** What a trap's `control` may replace. `choices` is a list of [key, value]. */
const PLAIN = {
  /** The choices that a visit makes; undefined where its path means nothing. */
  read: (_category, { tail }) => (tail ? undefined : []),
  /** The `path` and the `query` that stand for choices. */
  write: (_choices) => ({}),
  select: (category, _choices) => category.items,
  /** A [label, choices] for each link that the listing offers. */
  offers: (_category, _choices) => [],
  /** Whether choices use a key that the change under trial added. */
  isGained: (_choices) => false,
  /** Given a page past the last, and the last: the page to show. Without it, the pager stops. */
  pastTheEnd: undefined,
};

/** The paged listings of one section, with the trap that stands on them, if any. */
export function listingsOf({ perPage, pageKey, pagesInPath, end }, section, part) {
  const { read, write, select, offers, isGained, pastTheEnd } = { ...PLAIN, ...part?.control };
  const pageFolder = new RegExp(`/${pageKey}/(\\d+)$`);
  const lastOf = (items) => Math.max(1, Math.ceil(items.length / perPage));

  function hrefOf(category, choices, page = 1) {
    const { path = "", query = "" } = write(choices);
    const folder = page > 1 && pagesInPath ? `/${pageKey}/${page}` : "";
    const address = withQuery(category.base + path + folder + end, query);
    return withQuery(address, page > 1 && !pagesInPath ? `${pageKey}=${page}` : "");
  }

  function render(category, choices, page, items, writer) {
    const last = lastOf(items);
    const shownPage = page > last ? pastTheEnd(page, last) : page;
    const shown = items.slice((shownPage - 1) * perPage, shownPage * perPage);
    const named = ({ href }) => link(href, writer.title(href));
    const pager = times(last > 1 ? last : 0, (index) => link(hrefOf(category, choices, index + 1), index + 1));
    if (page < last || pastTheEnd) pager.push(link(hrefOf(category, choices, page + 1), "›"));
    const lines = [
      section.categories.filter(({ parent }) => parent === category).map(named),
      offers(category, choices).map(([label, next]) => part.bait(hrefOf(category, next), label)),
    ];
    const cards = shown.map((item) => `${named(item)} ${writer.text(item.href, 6)}`);
    return {
      title: writer.title(category.href),
      canonical: part?.containment === "canonical" && hrefOf(category, [], page),
      body:
        lines.map((links) => paragraph(links.join(" "))).join("") +
        (cards.length ? bullets(cards) : paragraph(writer.text("nothing here", 6))) +
        paragraph(pager.join(" ")),
    };
  }

  return {
    realPages: (category) => times(lastOf(category.items), (index) => hrefOf(category, [], index + 1)),
    find(category, visit) {
      const page = Number((pagesInPath ? pageFolder.exec(visit.tail)?.[1] : visit.query.get(pageKey)) ?? 1);
      const choices = read(category, { ...visit, tail: pagesInPath ? visit.tail.replace(pageFolder, "") : visit.tail });
      if (!choices || !Number.isInteger(page) || page < 1) return undefined;
      const items = select(category, choices);
      const isPast = page > lastOf(items);
      if (isPast && !pastTheEnd) return undefined;
      return {
        owner: isPast || choices.length ? part : undefined,
        gained: isGained(choices),
        render: () => render(category, choices, page, items, visit.writer),
      };
    },
  };
}
