import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { link, linkList, paragraph } from "../site/markup.mjs";

/** One manual in several releases. Each page keeps an introduction, and most of its text differs. */
export function versions(draft) {
  const { dice, names, writer, end } = draft;
  const root = `/${names.own("docs")}`;
  const inQuery = dice.chance(0.3);
  const slugs = times(dice.between(25, 60), () => names.slug());
  const releases = times(dice.between(3, 6), (index) => `${2 + Math.floor(index / 3)}.${index % 3}`);
  const manuals = releases.map((release, number) =>
    slugs.map((slug, index) => {
      const switcher = () => manuals.map((manual, other) => link(manual[index].href, releases[other])).join(" ");
      const onward = () => (index ? [manuals[number][0], manuals[number][index + 1]] : manuals[number]);
      const extra = () => paragraph(writer.text(slug, 35)) + paragraph(switcher()) + linkList(onward());
      const href = inQuery ? `${root}/${slug}${end}?v=${release}` : `${root}/${release}/${slug}${end}`;
      return publishItem(draft, href, { extra });
    }),
  );
  return { spelling: inQuery ? "version key" : "version folder", entrance: manuals.at(-1)[0] };
}
