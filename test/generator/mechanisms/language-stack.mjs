import { times } from "../site/dice.mjs";
import { link, linkList, paragraph } from "../site/markup.mjs";
import { Writer } from "../site/prose.mjs";

/** A language switcher that puts its prefix before the path without taking the old one off. */
export const languageStack = {
  family: "path loops",
  types: ["PATH_LOOP"],
  containments: ["robots"],
  placements: ["trail"],
  build({ seed, dice, names, pages, writer, end }) {
    const root = `/${names.own("docs")}`;
    const langs = dice.some(["nl", "sv", "da", "cs", "en-gb"], dice.between(2, 3));
    const writers = new Map(langs.map((lang) => [lang, new Writer(`${lang} ${seed}`, "latin")]));
    const paths = [root + end, ...times(dice.between(6, 20), () => `${root}/${names.slug()}${end}`)];
    const prefixes = new RegExp(`^(?:/(?:${langs.join("|")}))+(?=/)`);

    function render(prefix, path) {
      const lang = prefix.split("/")[1];
      const author = writers.get(lang) ?? writer;
      const switcher = langs.map((other) => link(`/${other}${prefix}${path}`, other)).join(" ");
      const siblings = paths.map((other) => ({ href: (lang ? `/${lang}` : "") + other, title: author.title(other) }));
      const body = paragraph(switcher) + paragraph(author.text(path, 140)) + linkList(siblings);
      return { lang, title: author.title(path), body };
    }

    function stacked(at) {
      const prefix = prefixes.exec(at.path)?.[0] ?? "";
      const path = at.path.slice(prefix.length);
      return prefix.split("/").length > 2 && paths.includes(path) ? [prefix, path] : undefined;
    }

    for (const prefix of ["", ...langs.map((lang) => `/${lang}`)]) {
      for (const path of paths) pages.publish(prefix + path, () => render(prefix, path));
    }
    return {
      spelling: langs.join(" "),
      entrance: { href: paths[0], title: writer.title(paths[0]) },
      endless: true,
      cure: langs.flatMap((outer) => langs.map((inner) => `Disallow: /${outer}/${inner}/`)),
      owns: (at) => Boolean(stacked(at)),
      page: (at) => stacked(at) && render(...stacked(at)),
    };
  },
};
