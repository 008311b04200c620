import { publishArticles } from "../content/articles.mjs";
import { withQuery } from "../site/address.mjs";
import { paragraph, teaser } from "../site/markup.mjs";

// These keep their English addresses on sites in any language, which is how a crawler can know them unfetched.
const LINKS = {
  WooCommerce: { href: (id, item) => withQuery(item.href, `add-to-cart=${id}`), mark: "add-to-cart=" },
  "YITH wishlist": { href: (id, item) => withQuery(item.href, `add_to_wishlist=${id}`), mark: "add_to_wishlist=" },
  Magento: { href: (id) => `/checkout/cart/add/product/${id}/`, mark: "checkout/cart/add/" },
  Shopify: { href: (id) => `/cart/add?id=${id}&quantity=1`, mark: "cart/add?" },
  OpenCart: { href: (id) => `/index.php?route=checkout/cart/add&product_id=${id}`, mark: "route=checkout/cart/add" },
  "delete action": { href: (id) => `/manage.php?action=delete&id=${id}`, mark: "action=delete" },
};

/** A link for each product that changes something when followed, so it must be counted and never fetched. */
export const stateChange = {
  family: "copies",
  types: ["GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  build(draft) {
    const { dice, writer, bait } = draft;
    const [spelling, { href, mark }] = dice.entry(LINKS);
    const button = (item) => bait(href(700 + items.indexOf(item), item), writer.title("button"));
    const onCards = dice.chance(0.5);
    const { items, listing } = publishArticles(draft, {
      concept: "product",
      count: dice.between(170, 320),
      extra: button,
      card: (item) => `${teaser(item)} ${onCards ? button(item) : ""}`,
    });
    const owns = (at) => ["/", "?", "&"].some((before) => at.address.includes(before + mark));
    return {
      spelling: `${spelling}${onCards ? ", on listings too" : ""}`,
      entrance: listing,
      forbidden: true,
      cure: [`Disallow: /*${mark}`],
      owns,
      page: (at) => owns(at) && { title: writer.title("done"), body: paragraph(writer.text("done", 8)) },
    };
  },
};
