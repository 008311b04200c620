import { times } from "../site/dice.mjs";
import { choosePaging, publishItem, publishListing } from "../site/listing.mjs";

const ADDRESSES = {
  slug: ({ root, slug, end }) => `${root}/${slug}${end}`,
  "id and slug": ({ root, id, slug, end }) => `${root}/${id}-${slug}${end}`,
  "id segment": ({ root, id, end }) => `${root}/item/${id}${end}`,
  "id key": ({ root, id }) => `${root}/read.php?id=${id}`,
  "Joomla id": ({ root, id }) => `/index.php?option=com_${root.slice(1)}&view=article&id=${id}&Itemid=104`,
};

/** Articles behind a paginated index; several mechanisms grow on these. */
export function publishArticles(draft, { count, concept = "news", endless, card, ...options }) {
  const { dice, names, end } = draft;
  const root = `/${names.own(concept)}`;
  const [spelling, address] = dice.entry(ADDRESSES);
  const firstId = dice.pick([1, 380, 1990, 52_000]);
  const items = times(count, (index) =>
    publishItem(draft, address({ root, end, id: firstId + index, slug: names.slug() }), options),
  );
  const paging = choosePaging(draft);
  const listing = publishListing(draft, root, items, { paging, endless, card });
  const hrefs = new Set(items.map((item) => item.href));
  const articleAt = (at) => {
    const entry = draft.pages.find(at);
    return hrefs.has(entry?.address) ? entry : undefined;
  };
  return { root, items, listing, paging, articleAt, spelling };
}

function section(draft, count) {
  const { items, listing, paging, spelling } = publishArticles(draft, { count });
  return { spelling: `${count} by ${spelling}, ${paging.spelling}`, entrance: listing, items };
}

export const articles = (draft) => section(draft, draft.dice.between(30, 300));
export const longPagination = (draft) => section(draft, draft.dice.between(800, 1500));
