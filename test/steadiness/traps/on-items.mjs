import { Dice } from "../../generator/site/dice.mjs";
import { bullets, link, paragraph } from "../../generator/site/markup.mjs";
import { anyKey } from "./patterns.mjs";

const TAGS = {
  "utm tags": (from) => `utm_source=site&utm_medium=related&utm_campaign=item-${from.id}`,
  "Matomo tags": (from) => `mtm_campaign=related&mtm_kwd=${from.id}`,
  "click id": (from) => `gclid=${new Dice(from.href).token(22)}`,
};

export const tracking = {
  on: "items",
  containments: ["robots", "nofollow", "canonical"],
  design({ dice }) {
    const [spelling, tag] = dice.entry(TAGS);
    const [key] = tag({}).split("=");
    const install = ({ section: { all }, bait }) => ({
      onItem(item, { writer }) {
        const related = [1, 5, 17, 29].map((step) => all[(all.indexOf(item) + step) % all.length]);
        return bullets(related.map(({ href }) => bait(`${href}?${tag(item)}`, writer.title(href))));
      },
      ofItem: (_, { tail, query }) => !tail && query.has(key) && ((itemPage) => itemPage),
    });
    return { spelling, closedBy: () => anyKey(key), install };
  },
};

/** Two actions repeat the item, and the others are the same few words for all. */
export const actions = {
  on: "items",
  containments: ["robots", "nofollow", "canonical"],
  design({ dice, names, locale, end }) {
    const key = dice.chance(0.65) && names.own("action");
    const verbs = ["print", "source", "history", "info"].map((verb) => (locale === "english" ? verb : names.word()));
    const install = ({ bait }) => {
      const hrefOf = (item, verb) => (key ? `${item.href}?${key}=${verb}` : `${item.base}/${verb}${end}`);
      const onItem = (item) => paragraph(verbs.map((verb) => bait(hrefOf(item, verb), verb)).join(" "));
      function ofItem(item, { tail, query, writer }) {
        const verb = verbs.find((verb) => (key ? !tail && query.get(key) === verb : tail === `/${verb}`));
        const notice = ({ title }) => ({ title, body: paragraph(writer.text(verb, 20)) + onItem(item) });
        return verb && (verbs.indexOf(verb) < 2 ? (itemPage) => itemPage : notice);
      }
      return { onItem, ofItem };
    };
    return {
      spelling: `${key ? `?${key}=` : "/"}${verbs.join("|")}`,
      closedBy: ({ items }) => (key ? anyKey(key) : verbs.map((verb) => `/*${items.slice(1)}/*/${verb}`)),
      install,
    };
  },
};

const CART_KEYS = ["add-to-cart", "add_to_wishlist", "add_to_compare"];

export const cart = {
  on: "items",
  containments: ["robots", "nofollow"],
  design: () => ({
    spelling: CART_KEYS.join(" "),
    closedBy: () => CART_KEYS.flatMap(anyKey),
    install: ({ bait }) => ({
      onItem: ({ href, id }) =>
        paragraph(CART_KEYS.map((key) => bait(`${href}?${key}=${id}`, key.replace(/[-_]/g, " "))).join(" ")),
      ofItem: ({ href }, { tail, query }) =>
        !tail && CART_KEYS.some((key) => query.has(key)) && (() => ({ redirect: href })),
    }),
  }),
};

/** An item answers under its own address too, where its relative link leads one folder deeper each time. */
export const loop = {
  on: "items",
  containments: ["robots", "nofollow"],
  design({ dice, names }) {
    const folder = names.word();
    const share = dice.pick([1, 3, 10]);
    const deeper = new RegExp(`^(/${folder})+$`);
    const install = ({ bait }) => ({
      onItem(item, { tail }) {
        if (deeper.test(tail)) return paragraph(link(`${folder}/`, folder));
        return item.isOneIn(share) ? paragraph(bait(`${item.base}/${folder}/`, folder)) : "";
      },
      ofItem: (item, { tail }) => item.isOneIn(share) && deeper.test(tail) && ((itemPage) => itemPage),
    });
    return { spelling: `${folder}/, on one item in ${share}`, closedBy: () => [`/*/${folder}/`], install };
  },
};
