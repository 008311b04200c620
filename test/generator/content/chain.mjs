import { dateFields, TODAY } from "../site/dates.mjs";
import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { link, paragraph } from "../site/markup.mjs";
import { route } from "../site/route.mjs";

const STEPS = {
  "number segment": "/{n}/",
  "number key": "?nr={n}",
  "date segments": "/{y}/{mm}/{dd}",
  "date key": "?date={y}-{mm}-{dd}",
  "compact date file": "/d{y}{mm}{dd}.html",
};

/** A daily column reached only by previous and next, with real text on every page. */
export function chain(draft) {
  const { dice, names, lang } = draft;
  const [spelling, pattern] = dice.entry(STEPS);
  const daily = route(`/${names.word()}${pattern}`);
  const count = dice.between(150, 700);
  const words = dice.pick([60, 180]);
  const step = (item, label) => (item ? link(item.href, names.term(label)) : "");
  const items = times(count, (back) =>
    publishItem(draft, daily.write({ ...dateFields(TODAY - back, lang), n: count - back }), {
      words,
      extra: () => paragraph(`${step(items[back + 1], "previous")} ${step(items[back - 1], "next")}`),
    }),
  );
  return { spelling: `${count} by ${spelling}`, entrance: items[0], items };
}
