// Sorts multiply with each other and with the pages of their list, mostly out of sight of a sample.

import { distinct, groupBy, mean, product, sum } from "../../../lib/lists.js";
import { isPage, type UrlNode } from "../../../site/url-node.js";
import type { DetectorContext } from "../../evidence/context.js";
import { estimateUrlCount } from "../../evidence/estimate.js";
import { lengthOf } from "../../evidence/list-walk.js";
import { paginationOf } from "../../evidence/pagination.js";
import { FEW_VALUES } from "./modifier.js";
import type { ModifierResult } from "./modifier-test.js";

export interface Size {
  urls: number;
  /** Of one page. Infinite where values are made up as one clicks, as a list of sort columns is. */
  variants: number;
}

/** The product of the modifiers' values where they combine, and else their sum. */
function variantsPerPage(results: readonly ModifierResult[]): number {
  const modifiers = [...groupBy(results, ({ modifier }) => modifier.name).values()].map((same) => ({
    nodes: new Set(same.flatMap(({ members }) => members)),
    values: distinct(same.flatMap(({ modifier, members }) => members.map(modifier.valueOf))).length,
  }));
  if (modifiers.some(({ values }) => values > 2 * FEW_VALUES)) return Number.POSITIVE_INFINITY;
  // Modifiers that only come together, as a column and a direction may, are one control.
  const bound = groupBy(modifiers, ({ nodes }) =>
    modifiers.findIndex(
      (other) => other.nodes.size === nodes.size && [...nodes].every((node) => other.nodes.has(node)),
    ),
  );
  const controls = [...bound.values()].map((same) => ({
    nodes: same[0]?.nodes ?? [],
    values: product(same.map(({ values }) => values)),
  }));
  const uses = controls.flatMap(({ nodes }) => [...nodes]);
  const combine = distinct(uses).length < uses.length;
  return combine ? product(controls.map(({ values }) => 1 + values)) - 1 : sum(controls.map(({ values }) => values));
}

function sizeOfAlike(
  ctx: DetectorContext,
  results: readonly ModifierResult[],
  preferredUrls: ReadonlyMap<UrlNode, string>,
): Size {
  const variants = variantsPerPage(results);
  const members = distinct(results.flatMap((tested) => tested.members)).filter((node) => preferredUrls.has(node));
  const paged = results.flatMap(({ duplicates }) => duplicates).find(({ page }) => paginationOf(page))?.page;
  const pagination = paged && paginationOf(paged);
  const lists = [...groupBy(members, (node) => preferredUrls.get(node) as string)].filter(
    ([address]) => !pagination?.marks(address),
  );
  const firstPages = lists.flatMap(([address, own]) =>
    [ctx.site.nodes.get(address), ...own].map((node) => node?.result).filter(isPage),
  );
  // A pager that shows only the nearest pages hides as large a share of each list as of the one that we measured.
  const hidden =
    paged && pagination
      ? Math.max(
          1,
          ctx.refine(
            () => lengthOf(ctx, paged),
            () => 1,
          ) / pagination.highest,
        )
      : 1;
  const pages = Math.max(1, mean(firstPages.map((page) => (paginationOf(page)?.highest ?? 1 / hidden) * hidden)));
  const entrances = lists.map(([, [first]]) => first as UrlNode);
  return {
    urls: pages * (Number.isFinite(variants) ? estimateUrlCount(entrances) * variants : estimateUrlCount(members)),
    variants,
  };
}

/** Routes are sized together when they have the same modifiers, since each may have shown only some of the values. */
export function sortedSize(
  ctx: DetectorContext,
  results: readonly ModifierResult[],
  preferredUrls: ReadonlyMap<UrlNode, string>,
): Size {
  const routes = results.some(({ modifier }) => modifier.patterns)
    ? [results]
    : [...groupBy(results, ({ modifier }) => modifier.routeKey).values()];
  const alike = groupBy(routes, (own) =>
    distinct(own.map(({ modifier }) => modifier.name))
      .sort()
      .join(),
  );
  const sizes = [...alike.values()].map((same) => sizeOfAlike(ctx, same.flat(), preferredUrls));
  return { urls: sum(sizes.map(({ urls }) => urls)), variants: Math.max(...sizes.map(({ variants }) => variants)) };
}
