// The files that a module uses.

import { posix } from "node:path";
import { groupBy, ranked } from "../lib/lists.js";
import type { Checkout } from "./checkout.js";
import { once } from "./once.js";
import { DEPENDENCIES, folderOf, foldersOf, MODULE, nameOfFile, plainName } from "./paths.js";
import { elementsIn, type SourceFile } from "./source-file.js";

const IMPORT = /\b(?:from\s*|import\s*\(?\s*|require\()["']([^"'\n]+)["']/g;

/** A path as an import spells it. */
const importPath = (path: string): string => path.replace(MODULE, "").replace(/(?:\/src)?\/index$|\/$/, "");
const lastOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

const modulesOf = once((checkout: Checkout) =>
  [...checkout.files].filter((path) => MODULE.test(path) && !DEPENDENCIES.test(path)),
);
const modulesByName = once((checkout: Checkout) => groupBy(modulesOf(checkout), (path) => lastOf(importPath(path))));

/** Those of `paths` that share the most folders with `from`. */
function nearest(paths: string[], from: string): string[] {
  for (const folder of foldersOf(from)) {
    const within = paths.filter((path) => path.startsWith(folder));
    if (within.length) return ranked(within, ({ length }) => length);
  }
  return [];
}

/**
 * An alias may be set in a tsconfig, a bundler's config or the framework itself, and some of those are code. So it is
 * resolved without them: to the nearest file whose path ends as the import does.
 */
export function resolveImport(checkout: Checkout, from: string, specifier: string): string | undefined {
  const isRelative = specifier[0] === ".";
  const wanted = importPath(isRelative ? posix.join(folderOf(from), specifier) : specifier.replace(/^[@~$#]+\/?/, ""));
  const namesakes = modulesByName(checkout).get(lastOf(wanted)) ?? [];
  if (isRelative) return namesakes.find((path) => importPath(path) === wanted);
  const endings = /^[@~$#]\w/.test(specifier) ? [wanted, wanted.replace(/^[^/]+\//, "")] : [wanted];
  for (const ending of endings) {
    const fitting = namesakes.filter((path) => `/${importPath(path)}`.endsWith(`/${ending}`));
    const [found] = nearest(fitting, from);
    if (found) return found;
  }
  return undefined;
}

/** Nuxt names `components/shop/Chip.vue` as `ShopChip`, or as `Chip` where it is told to leave out the folders. */
export const componentNames = (path: string): string[] => [
  nameOfFile(path),
  plainName(path.replace(/^(?:.*\/)?components\/|(?:\/index)?\.[^/]*$/g, "")),
];

/** The name of the component that a tag stands for. */
export const nameOfTag = (tag: string): string => plainName(tag.replace(/^(?:x-|Lazy(?=[A-Z])|lazy-|twig:)/, ""));

const autoImported = once((checkout: Checkout) => {
  const components = modulesOf(checkout).filter((path) => /(?:^|\/)components\/.*\.vue$/.test(path));
  const named = components.flatMap((path) => componentNames(path).map((name) => ({ name, path })));
  const helpers = modulesOf(checkout).filter((path) => /(?:^|\/)(?:composables|utils)\/[^/]+$/.test(path));
  return {
    components: groupBy(named, ({ name }) => name),
    helpers: groupBy(helpers, (path) => folderOf(folderOf(path).slice(0, -1))),
  };
});

export function importsOf(checkout: Checkout, file: SourceFile): string[] {
  const written = [...file.text.matchAll(IMPORT)].flatMap(
    ([, specifier = ""]) => resolveImport(checkout, file.path, specifier) ?? [],
  );
  if (!file.path.endsWith(".vue")) return written;
  const { components, helpers } = autoImported(checkout);
  const tags = new Set(elementsIn(file).map(({ tag }) => nameOfTag(tag)));
  const used = [...tags].flatMap((name) => nearest(components.get(name)?.map(({ path }) => path) ?? [], file.path));
  return [...written, ...used, ...foldersOf(file.path).flatMap((folder) => helpers.get(folder) ?? [])];
}
