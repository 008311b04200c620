import type { Checkout } from "./checkout.js";
import { isAside } from "./paths.js";
import { readFiles } from "./source-file.js";

/** The file itself, a template of it, or the code that answers for it. */
const MAKERS = [
  /(?:^|\/)_?robots(?:\.te?xt|\[\.\]txt|\[\.txt\])(?:\.(?:get\.)?(?:[cm]?[jt]sx?|erb|php|blade\.php|twig|liquid|njk|j2|jinja2?|tmpl|ejs|hbs))?$/,
  /(?:^|\/)robots(?:\.txt|\[\.\]txt)\/(?:\+server|route)\.[jt]sx?$/,
  /(?:^|\/)app\/robots\.[jt]s$/,
  /(?:^|\/)robots\.(?:blade\.php|liquid|njk)$/,
];
const NEXT_SITEMAP = /(?:^|\/)next-sitemap(?:\.config)?\.[cm]?[jt]s$/;

/** The file in which the site's robots.txt is made. Undefined where there is none, or more than one. */
export async function robotsFileOf(checkout: Checkout): Promise<string | undefined> {
  const { base, files } = checkout;
  const own = [...files].filter(
    (path) => /robots|next-sitemap/.test(path) && path.startsWith(base) && !isAside(path.slice(base.length)),
  );
  const configs = await readFiles(
    checkout,
    own.filter((path) => NEXT_SITEMAP.test(path)),
  );
  const generators = configs
    .filter(({ text }) => /generateRobotsTxt["']?\s*:\s*true/.test(text))
    .map(({ path }) => path);
  // next-sitemap overwrites this file at each build.
  const generated = generators.map((path) => path.replace(/[^/]+$/, "public/robots.txt"));
  const makers = [
    ...generators,
    ...own.filter((path) => MAKERS.some((maker) => maker.test(path)) && !generated.includes(path)),
  ];
  return makers.length === 1 ? makers[0] : undefined;
}
