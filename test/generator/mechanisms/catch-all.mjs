import { times } from "../site/dice.mjs";
import { bullets, link, paragraph } from "../site/markup.mjs";

/** Links that lack their leading slash, under a route that answers any path. */
export const catchAll = {
  family: "path loops",
  types: ["PATH_LOOP"],
  containments: ["robots"],
  placements: ["trail", "a tenth of pages"],
  build({ dice, names, pages, writer }) {
    const root = `/${names.own("help")}/`;
    const folders = times(dice.between(1, 3), () => names.word());
    const [shape, tail] = dice.entry({ folders: "/", "folder and file": `/${names.word()}.html` });
    const [answer, subjectOf] = dice.entry({
      "one page for all": () => root,
      "page by first segment": (segments) => segments[0] ?? root,
      "page by last folder": (segments) => segments.at(-1) ?? root,
    });
    const foldersOf = (at) => at.path.slice(root.length).split("/").slice(0, -1);
    const inside = (at) => at.path.startsWith(root);
    const onward = bullets(folders.map((folder) => link(folder + tail, folder)));
    const render = (at) => {
      const subject = subjectOf(foldersOf(at));
      return { title: writer.title(subject), body: paragraph(writer.text(subject, 130)) + onward };
    };
    pages.publish(root, render);
    // Where every path shows one page, even the first level is a copy.
    if (answer !== "one page for all") for (const folder of folders) pages.publish(root + folder + tail, render);
    return {
      spelling: `${folders.length} relative ${shape}, ${answer}`,
      entrance: { href: root, title: writer.title(root) },
      endless: true,
      cure: [`Disallow: ${root}*/*/`],
      owns: (at) => inside(at) && foldersOf(at).length > 0,
      page: (at) => inside(at) && render(at),
    };
  },
};
