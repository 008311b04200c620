import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { bullets, link, linkList } from "../site/markup.mjs";

// Without a file, `tree` is the top folder; without a commit, it is the newest state.
const BROWSERS = {
  cgit: {
    tree: (root, file, commit) => `${root}/tree/${file}${commit && `?id=${commit}`}`,
    commit: (root, commit) => `${root}/commit/?id=${commit}`,
    rule: (root) => `${root}/tree/*?id=`,
  },
  gitweb: {
    tree: (root, file, commit) =>
      `${root}/?p=main.git;a=${file ? `blob;f=${file}` : "tree"}${commit && `;hb=${commit}`}`,
    commit: (root, commit) => `${root}/?p=main.git;a=commit;h=${commit}`,
    rule: (root) => `${root}/*;hb=`,
  },
  Gitea: {
    tree: (root, file, commit) => `${root}/src/${commit ? `commit/${commit}` : "branch/main"}/${file}`,
    commit: (root, commit) => `${root}/commit/${commit}`,
    rule: (root) => `${root}/src/commit/`,
  },
};

/** Each file at each commit, though no commit changes much. The commits themselves are real pages. */
export const repository = {
  family: "copies",
  types: ["GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  build(draft) {
    const { dice, names, pages, writer, bait } = draft;
    const root = `/${names.word()}`;
    const [spelling, browser] = dice.entry(BROWSERS);
    const files = times(dice.between(15, 35), () => names.word());
    const ids = times(dice.between(15, 40), () => dice.token(40));
    for (const id of ["", ...ids]) {
      const hrefOf = (file) => browser.tree(root, file, id);
      const folder = () => bullets(files.map((file) => link(hrefOf(file), file)));
      const blob = (file) => `${link(hrefOf(""), "tree")}<pre>${writer.text(file, 150)}</pre>`;
      for (const file of ["", ...files]) {
        const render = () => ({
          title: `${file || "/"} @ ${id.slice(0, 7) || "main"}`,
          body: file ? blob(file) : folder(),
        });
        if (id) pages.serve(hrefOf(file), render, root);
        else pages.publish(hrefOf(file), render);
      }
    }
    const commits = ids.map((id) =>
      publishItem(draft, browser.commit(root, id), {
        words: 70,
        extra: () => bait(browser.tree(root, "", id), "tree"),
      }),
    );
    const summary = () => link(browser.tree(root, "", ""), "tree") + linkList(commits);
    return {
      spelling,
      entrance: publishItem(draft, `${root}/`, { words: 40, extra: summary }),
      cure: [`Disallow: ${browser.rule(root)}`],
      owns: (at) => pages.find(at)?.owner === root,
    };
  },
};
