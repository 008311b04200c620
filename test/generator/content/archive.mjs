import { dateFields, UNITS } from "../site/dates.mjs";
import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { bullets, linkList, teaser } from "../site/markup.mjs";
import { route } from "../site/route.mjs";

const MONTHS = { segments: "/{y}/{mm}/", compact: "?m={y}{mm}", keys: "?year={y}&month={m}", names: "/{y}/{name}" };

/** Looks like a calendar, but every month has posts of its own and the months end. */
export function archive(draft) {
  const { dice, names, pages, writer, lang, end } = draft;
  const root = `/${names.own("archive")}`;
  const [spelling, pattern] = dice.entry(MONTHS);
  const monthly = route(root + pattern);
  const months = times(dice.between(60, 150), (back) => {
    const date = dateFields(UNITS.month.start(-back), lang);
    const posts = times(dice.between(1, 4), () =>
      publishItem(draft, `${root}/${date.y}/${date.mm}/${names.slug()}${end}`),
    );
    return { href: monthly.write(date), title: `${date.name} ${date.y}`, posts };
  });
  months.forEach(({ href, title, posts }, index) => {
    const neighbours = [months[index + 1], months[index - 1]];
    pages.publish(href, () => ({ title, body: bullets(posts.map(teaser)) + linkList(neighbours) }));
  });
  const offered = dice.pick([1, 12, months.length]);
  const entrance = { href: root, title: writer.title(root) };
  pages.publish(root, () => ({ title: entrance.title, body: linkList(months.slice(0, offered)) }));
  return { spelling: `${spelling}, ${offered} of ${months.length} months listed`, entrance, items: months[0].posts };
}
