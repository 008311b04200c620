// How long the checkout adds to a scan, in a repository of 50,000 files: node test/bench/checkout.mjs
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const FILES = 50_000;
const TRAP = {
  templates: ["/shop/{slug}"],
  keys: ["colour"],
  linkingPage: {
    address: "/shop/hats",
    template: "/shop/{slug}",
    html: '<ul class="facets"><li><a class="chip" href="?colour=red">red</a></li></ul>',
  },
  linkAddress: "/shop/hats?colour=red",
  linkText: "red",
};

const lines = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const component = (n) =>
  `${lines(2, (k) => `import Part${k} from "@/components/${(2 * n + k + 1) % 100}/Part${2 * n + k + 1}";`)}
export default function Part${n}({ items }) {
  const to = (item) => withQuery({ item${n}: item.id });
  return <ul className="list">
${lines(8, (k) => `    <li className="row-${k}"><Link className="chip" href={to(items[${k}])}>{items[${k}].name}</Link></li>`)}
  </ul>;
}`;
const template = (n) =>
  `<h1>Page ${n}</h1><ul class="list">
${lines(8, (k) => `  <li class="row-${k}"><a class="chip" href="{{ items.${k}.url }}">{{ items.${k}.name }}</a></li>`)}
</ul>`;
const code = (n) => lines(20, (k) => `def step_${n}_${k}(value):\n    return value + ${k}`);

/** Both reach the limit on files read: by imports, and by templates that all have links like the trap's. */
const REPOSITORIES = {
  "with a router": {
    answer: "components/facets.jsx",
    files: {
      "app/shop/[slug]/page.jsx": 'import Facets from "@/components/facets";\nimport Part from "@/components/0/Part0";',
      "components/facets.jsx": `export default () => <ul className="facets"><li><a className="chip" href={add("colour", c)}>{c}</a></li></ul>;`,
    },
    filler: (n) =>
      n < FILES / 2
        ? [`components/${n % 100}/Part${n}.jsx`, component(n)]
        : [`app/s${n % 5000}/p${n % 7}/page.jsx`, component(n)],
  },
  "without a router": {
    answer: "templates/shop/facets.html",
    files: {
      "templates/shop/facets.html":
        '<ul class="facets"><li><a class="chip" href="{% add colour=c %}">{{ c }}</a></li></ul>',
    },
    filler: (n) =>
      n % 2 ? [`templates/${n % 200}/page${n}.html`, template(n)] : [`code/${n % 200}/views${n}.py`, code(n)],
  },
};

function makeRepository(folder, { files, filler }) {
  const all = new Map(Object.entries({ ...files, "public/robots.txt": "User-agent: *" }));
  for (let n = 0; all.size < FILES; n++) all.set(...filler(n));
  for (const [path, text] of all) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  execFileSync("git", ["init", "-q"], { cwd: folder });
  // The index alone is read, so no objects are written.
  execFileSync("git", ["update-index", "--add", "--info-only", "--stdin"], {
    cwd: folder,
    input: [...all.keys()].join("\n"),
  });
}

const scratch = mkdtempSync(join(tmpdir(), "checkout-bench-"));
try {
  const outfile = join(scratch, "source.cjs");
  const contents = ["checkout", "source-of", "robots-file"].map((name) => `export * from "./${name}.ts";`).join("");
  const resolveDir = join(import.meta.dirname, "../../src/source");
  await build({ stdin: { contents, resolveDir }, outfile, bundle: true, platform: "node" });
  const { openCheckout, sourceOf, robotsFileOf } = (await import(pathToFileURL(outfile))).default;

  const rows = {};
  for (const [name, repository] of Object.entries(REPOSITORIES)) {
    const folder = join(scratch, name);
    makeRepository(folder, repository);
    const row = {};
    const timed = async (step, work) => {
      const start = performance.now();
      const result = await work();
      row[step] = Math.round(performance.now() - start) / 1000;
      return result;
    };
    const cpu = process.cpuUsage();
    await timed("in all", async () => {
      const checkout = await timed("open", () => openCheckout(folder));
      assert.equal(checkout.files.size, FILES);
      assert.equal((await timed("line", () => sourceOf(checkout, TRAP)))?.file, repository.answer);
      await timed("second trap", () => sourceOf(checkout, TRAP));
      assert.equal(await timed("robots.txt", () => robotsFileOf(checkout)), "public/robots.txt");
    });
    const { user, system } = process.cpuUsage(cpu);
    rows[name] = { ...row, processor: Math.round((user + system) / 1000) / 1000 };
  }
  console.log("Seconds:");
  console.table(rows);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
