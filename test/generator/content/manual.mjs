import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { linkList } from "../site/markup.mjs";

/** Deep paths that repeat their segments, as generated reference manuals do, and that end. */
export function manual(draft) {
  const { dice, names, end } = draft;
  const [product, recurring] = [names.word(), names.word()];
  const tail = end.startsWith(".") ? `/index${end}` : end;
  const [levels, width] = dice.pick([
    [4, 3],
    [7, 2],
  ]);

  function chapter(path, level, parent) {
    const item = publishItem(draft, path + tail, { words: 120, extra: () => linkList([parent, ...children]) });
    const segments = level < levels ? [dice.pick([recurring, product]), ...times(width - 1, () => names.word())] : [];
    const children = segments.map((segment) => chapter(`${path}/${segment}`, level + 1, item));
    return item;
  }

  const entrance = chapter(`/${names.own("docs")}/${product}/src/${product}`, 0);
  return { spelling: `${levels} levels`, entrance };
}
