import { times } from "../site/dice.mjs";
import { priceOf, publishItem } from "../site/listing.mjs";
import { bullets, link, linkList, linkTo, paragraph, teaser } from "../site/markup.mjs";

// Enough to be well over the threshold, though no single listing need be.
const LEAST_COPIES = 260;
const PER_PAGE = 10;

const SPELLINGS = {
  "query keys": { pair: "=", join: "&" },
  "semicolon keys": { pair: "=", join: ";" },
  "key/value segments": { pair: "/", join: "/" },
  "key-value segments": { pair: "-", join: "/" },
};

function chooseControls({ dice, names, locale }) {
  const spoken = (english) => english.map((value) => (locale === "english" ? value : names.word()));
  const sort = { role: "sort", key: names.own("sort"), values: spoken(["price", "name", "newest", "rating"]) };
  const others = [
    { role: "direction", key: locale === "english" ? "dir" : names.word(), values: ["asc", "desc"] },
    { role: "view", key: names.own("view"), values: spoken(["grid", "list"]) },
    { role: "size", key: names.own("limit"), values: ["20", "50"] },
  ];
  return [sort, ...dice.some(others, dice.between(0, 2))];
}

function build(draft) {
  const { dice, names, pages, writer, bait, containment, end } = draft;
  const [root, folder, pageKey] = [`/${names.own("category")}`, `/${names.own("product")}`, names.term("page")];
  const [spelling, { pair, join }] = dice.entry(SPELLINGS);
  const inPath = join === "/";
  const controls = chooseControls(draft);
  const choices = controls.reduce(
    (so, { role, values }) =>
      so.flatMap((choice) => [choice, ...values.map((value) => ({ ...choice, [role]: value }))]),
    [{}],
  );

  function hrefOf(base, choice, page) {
    const chosen = controls.filter(({ role }) => choice[role]).map(({ role, key }) => key + pair + choice[role]);
    const query = [...(inPath ? [] : chosen), ...(page > 1 ? [`${pageKey}=${page}`] : [])].join(inPath ? "&" : join);
    return [base, ...(inPath ? chosen : [])].join("/") + end + (query && `?${query}`);
  }

  function render(base, items, choice, page, last) {
    const order = controls[0].values.indexOf(choice.sort);
    const sorted = order < 0 ? [...items] : items.toSorted((a, b) => a.ranks[order] - b.ranks[order]);
    if (choice.direction === "desc") sorted.reverse();
    const size = Number(choice.size ?? PER_PAGE);
    const compact = controls.some(({ role, values }) => role === "view" && values[0] === choice.view);
    const card = (item) => `${compact ? linkTo(item) : teaser(item)} ${priceOf(item)}`;
    const offers = controls.flatMap(({ role, values }) =>
      values.map((value) => bait(hrefOf(base, { ...choice, [role]: value }, 1), value)),
    );
    const pager = times(last, (index) => link(hrefOf(base, choice, index + 1), index + 1));
    const shown = sorted.slice((page - 1) * size, page * size);
    return {
      title: writer.title(base),
      canonical: containment === "canonical" && hrefOf(base, {}, page),
      body: paragraph(offers.join(" ")) + bullets(shown.map(card)) + paragraph(last > 1 ? pager.join(" ") : ""),
    };
  }

  const listings = times(Math.max(8, Math.ceil(LEAST_COPIES / (choices.length - 1))), () => {
    const base = `${root}/${names.word()}`;
    const items = times(dice.between(6, 26), () => ({
      ...publishItem(draft, `${folder}/${names.slug()}${end}`, { words: 80 }),
      ranks: times(4, () => dice.fraction()),
    }));
    for (const choice of choices) {
      const last = Math.ceil(items.length / Number(choice.size ?? PER_PAGE));
      for (let page = 1; page <= last; page++) {
        const view = () => render(base, items, choice, page, last);
        if (choice === choices[0]) pages.publish(hrefOf(base, choice, page), view);
        else pages.serve(hrefOf(base, choice, page), view, root);
      }
    }
    return { href: base + end, title: writer.title(base) };
  });
  const entrance = { href: root + end, title: writer.title(root) };
  pages.publish(entrance.href, () => ({ title: entrance.title, body: linkList(listings) }));
  return {
    spelling: `${spelling}, ${controls.map(({ role }) => role).join(" and ")}, ${listings.length} listings`,
    entrance,
    owns: (at) => pages.find(at)?.owner === root,
    cure: controls.map(({ key }) => `Disallow: ${root}/*${inPath ? "/" : "?"}${key}${pair}`),
  };
}

export const sortCopies = {
  family: "listings",
  types: ["SORT_ORDER_PAGINATION"],
  containments: ["robots", "nofollow", "canonical"],
  placements: ["trail"],
  build,
};
