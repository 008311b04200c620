import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { link, linkList, paragraph } from "../site/markup.mjs";
import { Writer } from "../site/prose.mjs";

const LANGUAGES = { fr: "latin", it: "latin", pl: "latin", "pt-br": "latin", uk: "cyrillic", zh: "han" };
const ADDRESSES = {
  prefix: (path, lang) => `/${lang}${path}`,
  "lang key": (path, lang) => `${path}?lang=${lang}`,
  "TYPO3 L key": (path, _, number) => `${path}?L=${number}`,
};

/** A slot that rides on every link and multiplies the pages, yet changes all of their text. */
export function translations(draft) {
  const { dice, names, end } = draft;
  const root = `/${names.own("help")}`;
  const [spelling, address] = dice.entry(ADDRESSES);
  const paths = [root + end, ...times(dice.between(30, 70), () => `${root}/${names.slug()}${end}`)];
  const langs = [draft.lang, ...dice.some(Object.keys(LANGUAGES), dice.between(2, 5))];
  const editions = langs.map((lang, number) => {
    const writer = number ? new Writer(`${lang} ${draft.seed}`, LANGUAGES[lang]) : draft.writer;
    return paths.map((path, index) => {
      const switcher = () => editions.map((edition, other) => link(edition[index].href, langs[other])).join(" ");
      const onward = () => (index ? [editions[number][0], editions[number][index + 1]] : editions[number].slice(1));
      const extra = () => paragraph(switcher()) + linkList(onward());
      return publishItem({ ...draft, writer }, number ? address(path, lang, number) : path, { lang, extra });
    });
  });
  return { spelling: `${spelling}, ${langs.length} languages`, entrance: editions[0][0] };
}
