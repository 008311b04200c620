import { times } from "../site/dice.mjs";
import { choosePaging, priceOf, publishItem, publishListing } from "../site/listing.mjs";
import { linkList, linkTo, paragraph } from "../site/markup.mjs";

const IDENTIFIERS = {
  "uuid segment": (dice, end) => `/${dice.uuid()}${end}`,
  "uuid key": (dice) => `?uid=${dice.uuid()}`,
  "hex segment": (dice, end) => `/${dice.token(24)}${end}`,
  "stock code": (dice, end) => `/${dice.token(10, "ABCDEFGHJKLMNP0123456789")}${end}`,
};

/** Identifiers that look like tokens, on pages that lead to more of the same shape, as a maze's do. */
export function catalogue(draft) {
  const { dice, names, pages, writer, end } = draft;
  const [root, folder] = [`/${names.own("shop")}`, `/${names.own("product")}`];
  const [spelling, identifier] = dice.entry(IDENTIFIERS);
  const words = dice.pick([12, 25, 110]);
  const delivery = paragraph(writer.text("delivery", dice.pick([0, 40])));
  const items = times(dice.between(300, 1200), (index) => {
    const related = () => linkList([7, 61, 149].map((step) => items[(index + step) % items.length]));
    const extra = (item) => paragraph(priceOf(item)) + delivery + related();
    return publishItem(draft, folder + identifier(dice, end), { words, extra });
  });
  const paging = choosePaging(draft);
  const card = (item) => `${linkTo(item)} ${priceOf(item)}`;
  const shelves = times(8, (shelf) => {
    const stock = items.filter((_, index) => index % 8 === shelf);
    return publishListing(draft, `${root}/${names.word()}`, stock, { paging, card });
  });
  const entrance = { href: root + end, title: writer.title(root) };
  pages.publish(entrance.href, () => ({ title: entrance.title, body: linkList(shelves) }));
  return { spelling: `${spelling}, ${words} words a product, ${paging.spelling}`, entrance, items };
}
