import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { bullets, link } from "../site/markup.mjs";

/** Three choices that combine as facets do, where every combination has text of its own. */
export function threeKeys(draft) {
  const { dice, names } = draft;
  const root = `/${names.own("help")}`;
  const inQuery = dice.chance(0.6);
  const axes = times(3, () => ({ key: names.word(), values: times(dice.between(4, 7), () => names.word()) }));
  const hrefOf = (choice) =>
    inQuery
      ? `${root}?${axes.map(({ key }, axis) => `${key}=${choice[axis]}`).join("&")}`
      : [root, ...choice].join("/");
  const switches = (choice) =>
    axes.map(({ values }, axis) => bullets(values.map((value) => link(hrefOf(choice.with(axis, value)), value))));
  const choices = axes.reduce((so, { values }) => so.flatMap((part) => values.map((value) => [...part, value])), [[]]);
  const items = choices.map((choice) => publishItem(draft, hrefOf(choice), { extra: () => switches(choice).join("") }));
  return { spelling: inQuery ? "query keys" : "path segments", entrance: items[0] };
}
