import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { linkList } from "../site/markup.mjs";

/** Short definitions that refer to one another, behind an index of first letters. */
export function glossary(draft) {
  const { dice, names, pages, writer, end } = draft;
  const root = `/${names.own("glossary")}`;
  const inQuery = dice.chance(0.5);
  const terms = times(dice.between(150, 500), () => names.word());
  const items = terms.map((term, index) =>
    publishItem(draft, inQuery ? `${root}?term=${term}` : `${root}/${term}${end}`, {
      words: dice.between(18, 45),
      extra: () => linkList([13, 47].map((step) => items[(index + step) % items.length])),
    }),
  );
  const letters = [...new Set(terms.map((term) => term[0]))].sort().map((letter) => {
    const href = inQuery ? `${root}?letter=${letter}` : `${root}/${letter}${end}`;
    const body = () => linkList(letters) + linkList(items.filter((_, index) => terms[index][0] === letter));
    pages.publish(href, () => ({ title: letter, body: body() }));
    return { href, title: letter };
  });
  const entrance = { href: root, title: writer.title(root) };
  pages.publish(root, () => ({ title: entrance.title, body: linkList(letters) }));
  return { spelling: inQuery ? "term key" : "term segment", entrance, items };
}
