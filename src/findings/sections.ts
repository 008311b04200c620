// The routes that a finding names, which must come out the same whatever the data and the sample.

import { routesOf, type TrapCandidate } from "../detect/evidence/candidate.js";
import { isDocument } from "../detect/evidence/comparison.js";
import { distinct, ranked, sum } from "../lib/lists.js";
import type { Site } from "../site/site.js";
import { withoutLocale } from "../url/locale.js";
import { liesWithin } from "../url/template-overlap.js";
import { sectionOf, sectionsOf } from "../url/templates.js";
import type { Finding } from "./finding.js";

const hasLocale = (route: string): boolean => withoutLocale(route) !== route;

/** Categories at the top are named as one route, which takes in their subcategories but not their articles. */
function withCategoriesUnited(site: Site, routes: string[]): string[] {
  const united = sectionsOf(routes).flatMap(({ template }) => (sectionOf(template) === "/{slug}" ? [template] : []));
  if (!united.length) return routes;
  const categories = new Set(
    distinct(routes).flatMap((route) =>
      united.some((template) => liesWithin(route, template)) ? [sectionOf(route)] : [],
    ),
  );
  const articles = new Set(
    site
      .families()
      .flatMap((family) => (family.pages(1).some((page) => isDocument(site, page)) ? [family.template] : [])),
  );
  const shortestFirst = ranked(united, (template) => withoutLocale(template).length);
  return routes.map((route) =>
    categories.has(sectionOf(route)) && !united.includes(route) && !articles.has(route)
      ? (ranked(shortestFirst, (template) => Number(hasLocale(template) !== hasLocale(route)))[0] as string)
      : route,
  );
}

export function sectionsOfTrap(site: Site, trap: TrapCandidate): Finding["sections"] {
  const sections = sectionsOf(withCategoriesUnited(site, routesOf(trap)));
  const total = sum(sections.map(({ count }) => count));
  return sections.map(({ template, count }) => ({ template, share: count / total }));
}
