import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { link } from "../site/markup.mjs";

/** A server's folder listings, where one folder holds a link to itself or to the top. */
export const symlink = {
  family: "path loops",
  types: ["PATH_LOOP"],
  containments: ["robots"],
  placements: ["trail"],
  build(draft) {
    const { dice, names, pages } = draft;
    const root = `/${names.own("files")}/`;
    const alias = names.word();

    function listing(folder, path) {
      const row = (name) =>
        `${link(encodeURI(name), name)}   03-Mar-2026 11:${10 + name.length}   ${name.length * 311}`;
      const rows = [...folder.keys()].map(row).join("\n");
      return { bare: true, title: `Index of ${path}`, body: `<pre>${link("../", "../")}\n${rows}</pre>` };
    }

    function makeFolder(path, level) {
      const folder = new Map();
      for (const name of times(level < 2 ? dice.between(2, 3) : 0, () => `${names.word()}/`)) {
        folder.set(name, makeFolder(path + name, level + 1));
      }
      for (const name of times(dice.between(1, 3), () => `${names.word()}.html`)) {
        folder.set(name, publishItem(draft, path + name, { bare: true }));
      }
      pages.publish(path, () => listing(folder, path));
      return folder;
    }

    const top = makeFolder(root, 0);
    const [child] = top.values();
    const [spelling, [holder, target]] = dice.entry({
      "top to itself": [top, top],
      "subfolder to the top": [child, top],
      "subfolder to itself": [child, child],
    });
    holder.set(`${alias}/`, target);
    const owns = (at) => at.path.startsWith(root) && at.path.includes(`/${alias}/`);
    return {
      spelling,
      entrance: { href: root, title: root.slice(1, -1) },
      endless: true,
      cure: [`Disallow: ${root}*${alias}/`],
      owns,
      page(at) {
        if (!owns(at)) return undefined;
        const steps = at.path.slice(root.length).split(/(?<=\/)/);
        const found = steps.reduce((folder, step) => folder?.get?.(step), top);
        return found instanceof Map ? listing(found, at.path) : found?.render(at);
      },
    };
  },
};
