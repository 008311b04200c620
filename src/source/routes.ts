// The routes of the applications in a checkout, and the ones that answer a path.

import { groupBy, ranked } from "../lib/lists.js";
import { fitsPieces } from "../lib/wildcard.js";
import { isLanguageCode, LOCALE } from "../url/locale.js";
import { decode } from "../url/parts.js";
import type { Checkout } from "./checkout.js";
import { declaredRoutes } from "./declared-routes.js";
import { once } from "./once.js";
import { folderOf, foldersOf, isAside, MODULE } from "./paths.js";
import { ROUTERS } from "./routers.js";
import { readFiles } from "./source-file.js";

/** Of the packages in one repository, those nearest its top. */
const MAX_APPLICATIONS = 200;
const CONFIG = /^(?:package\.json|(?:next|nuxt|astro|svelte|react-router)\.config\.\w+|app\/routes\.[jt]s)$/;
const BASE_PATH = /\b(?:basePath|base|baseURL|basename)\s*:\s*["'](\/[\w/-]+)["']/;
/** Where routes are declared in code. Reading every module to find them would cost too much. */
const ROUTE_TABLE = /(?:^|\/)(?:app|main|index|root|[\w.-]*rout(?:es|er|ing)[\w.-]*)\.[jt]sx?$/i;
const MAX_ROUTE_TABLES = 200;
const PARAMETER = /\[\[?[^\]]*\]\]?/;
const LOCALE_PARAMETER = /^\[+(?:locale|lang|language|lng)(?:=\w+)?\]+$/;

export interface Route {
  file: string;
  /** In the spelling of `[name]`, `[[optional]]` and `[...rest]`. */
  segments: string[];
  layouts(): string[];
  /** For a route that is declared in code: that file, and the components that draw the route. */
  table?: { file: string; components: string[] };
}

/** Groups, slots and `index` add nothing to an address. */
const segmentsOf = (route: string): string[] =>
  route
    .replace(/(?:^|\/)index$/, "")
    .split("/")
    .filter((segment) => segment && !/^\(.*\)$|^@\w/.test(segment));

async function routesIn(checkout: Checkout, folder: string, paths: string[]): Promise<Route[]> {
  const configs = await readFiles(
    checkout,
    paths.filter((path) => CONFIG.test(path)).map((path) => folder + path),
  );
  const config = configs.map(({ path, text }) => `${path}\n${text}`).join("\n");
  const basePath = BASE_PATH.exec(config)?.[1] ?? "";
  const modules = paths.filter((path) => MODULE.test(path));
  const named = (names: string[]): string[] =>
    modules
      .filter((path) => names.includes(path.replace(MODULE, "")) || names.includes(folderOf(path)))
      .map((path) => folder + path);
  const routers = Object.values(ROUTERS).filter(({ marker }) => marker?.test(config) ?? true);
  const found: Route[] = routers.flatMap(({ page, spell, layouts }) =>
    paths.flatMap((path) => {
      const { top, route = "" } = page.exec(path)?.groups ?? {};
      if (!top) return [];
      return {
        file: folder + path,
        segments: segmentsOf(`${basePath}/${spell?.(route) ?? route}`),
        layouts: () => named(layouts(top, route)),
      };
    }),
  );
  if (!/"(?:react-router(?:-dom)?|@react-router\/[\w-]+)"/.test(config)) return found;
  const tables = ranked(
    modules.filter((path) => ROUTE_TABLE.test(path) && !isAside(path)),
    (path) => path.split("/").length,
  );
  for (const file of await readFiles(
    checkout,
    tables.slice(0, MAX_ROUTE_TABLES).map((path) => folder + path),
  )) {
    for (const { route, layouts, components, file: page } of declaredRoutes(checkout, file))
      found.push({
        file: page,
        segments: segmentsOf(`${basePath}/${route}`),
        layouts: () => layouts,
        table: { file: file.path, components },
      });
  }
  return found;
}

export const routesOf = once(async (checkout: Checkout): Promise<Route[]> => {
  const { base } = checkout;
  const paths = [...checkout.files].filter((path) => path.startsWith(base)).map((path) => path.slice(base.length));
  const packages = new Set(paths.filter((path) => path.endsWith("/package.json")).map(folderOf));
  const byPackage = groupBy(
    paths,
    (path) => (packages.size && foldersOf(path).find((folder) => packages.has(folder))) || "",
  );
  const folders = ranked(
    [...byPackage.keys()].filter((folder) => !isAside(folder)),
    (folder) => folder.split("/").length,
  );
  const routes: Route[][] = [];
  for (const folder of folders.slice(0, MAX_APPLICATIONS)) {
    const own = (byPackage.get(folder) ?? []).map((path) => path.slice(folder.length));
    routes.push(await routesIn(checkout, base + folder, own));
  }
  return routes.flat();
});

const isLocale = (segment: string): boolean => segment === LOCALE || isLanguageCode(segment);

function fits(segments: string[], path: string[]): boolean {
  // The counts of the path's segments that the route may have taken so far. Middleware often takes a language off.
  let taken = isLocale(path[0] ?? "") ? [0, 1] : [0];
  for (const segment of segments) {
    if (!taken.length) return false;
    if (segment.includes("[...")) {
      const least = Math.min(...taken);
      taken = Array.from({ length: path.length - least + 1 }, (_, more) => least + more);
      continue;
    }
    const isLanguage = LOCALE_PARAMETER.test(segment);
    const takes = (text: string | undefined): boolean =>
      text !== undefined && (isLanguage ? isLocale(text) : fitsPieces(text, segment.split(PARAMETER)));
    const next = taken.filter((count) => takes(path[count])).map((count) => count + 1);
    taken = isLanguage || segment.startsWith("[[") ? [...new Set([...taken, ...next])] : next;
  }
  return taken.includes(path.length);
}

/** As routers choose, from the left: a name before a parameter, and that before the rest of the path. */
function precedence({ segments }: Route): string {
  const kindOf = (segment: string): number =>
    segment.includes("[...")
      ? 5
      : segment.startsWith("[[")
        ? 4
        : /^\[[^\]]*\]$/.test(segment)
          ? 3
          : segment.includes("[")
            ? 2
            : 1;
  return segments
    .filter((segment) => !LOCALE_PARAMETER.test(segment))
    .map(kindOf)
    .join("");
}

/** `path` may be a template. Several routes are an answer where the checkout does not tell them apart. */
export function routesFor(routes: Route[], path: string): Route[] {
  const segments = path
    .split("/")
    .filter(Boolean)
    .map((segment) => decode(segment.replace(/;.*/, "")));
  const fitting = groupBy(
    routes.filter((route) => fits(route.segments, segments)),
    precedence,
  );
  const best = fitting.get([...fitting.keys()].sort()[0] ?? "") ?? [];
  // A parent and its index page have one address.
  const wrappers = new Set(
    best.length > 1 ? best.flatMap((route) => route.layouts().filter((file) => file !== route.file)) : [],
  );
  const pages = best.filter(({ file }) => !wrappers.has(file));
  return pages.length ? pages : best;
}
