// Two lists on one page, whose pagers keep each other's position. Their pages multiply where they should add up.

import { distinct, firstOfEach, product, ranked, sum } from "../../lib/lists.js";
import { quote } from "../../lib/quote.js";
import { literal, patternOf, patternRuleSet } from "../../robots/plans.js";
import { anchorsOf } from "../../site/anchors.js";
import type { Page, UrlNode } from "../../site/url-node.js";
import { partsOf, piecesOf } from "../../url/parts.js";
import type { Detection, TrapCandidate } from "../evidence/candidate.js";
import { compare } from "../evidence/comparison.js";
import type { DetectorContext } from "../evidence/context.js";
import { itemsOnlyIn } from "../evidence/items.js";
import { lengthOf } from "../evidence/list-walk.js";
import { type Pagination, paginationsOf } from "../evidence/pagination.js";
import { canonicalStep, type TrapKind } from "../evidence/trap-kind.js";

const PAGES_PER_FAMILY = 3;

const CROSSED_PAGERS: TrapKind = {
  cause: "pagers",
  type: "SORT_ORDER_PAGINATION",
  headline: "Pagers on one page multiply",
  containment: "Let each pager drop the position of the others, and disallow the URLs that hold two.",
  steps: (site) => [
    `Build ${site.link}, and the other pager links, from the page's plain address, so that each holds one page number.`,
    ...canonicalStep(site),
  ],
};

const keyOf = (first: Page, pagination: Pagination): string =>
  partsOf(pagination.addressOf(2)).find(({ key, raw }) => key && !first.node.parts.some((part) => part.raw === raw))
    ?.key ?? "";

/** The page with both lists on their second page, if it shows just what those two show apart. */
function crossing(ctx: DetectorContext, first: Page, pagers: [Pagination, Pagination]): Page | undefined {
  const [one, other] = ctx.all(pagers, ({ addressOf }) => ctx.probe(addressOf(2), first.node));
  if (!one || !other) return undefined;
  const label = anchorsOf(first).find(({ node }) => node === other.node)?.label;
  const links = anchorsOf(one).filter(
    ({ node, label: own }) => own === label && !first.links.includes(node) && node.template === one.node.template,
  );
  const holdsBoth = (page: Page | undefined): boolean =>
    [one, other].every((single) => {
      const items = compare(ctx, first, single).newItems;
      const missing = page ? itemsOnlyIn(ctx.site, single, page) : items;
      return items.length > 0 && !items.some((item) => missing.includes(item));
    });
  return ctx.all(links.slice(0, pagers.length), ({ node }) => ctx.page(node)).find(holdsBoth);
}

function candidateOf(ctx: DetectorContext, first: Page): TrapCandidate | undefined {
  const pagers = paginationsOf(first);
  const crossed = crossing(ctx, first, pagers.slice(0, 2) as [Pagination, Pagination]);
  if (!crossed) return ctx.ruleOut(first.node, "It has two pagers, but they do not keep each other's position.");
  const lengths = ctx.refine(
    () => ctx.all(pagers, (pagination) => lengthOf(ctx, first, pagination)),
    () => pagers.map(({ highest }) => highest),
  );
  const keys = distinct(pagers.map((pagination) => keyOf(first, pagination)).filter(Boolean));
  // Some sites keep all the positions in one value, as in `page=2,0`.
  const positionsIn = ({ parts }: UrlNode): number =>
    parts.flatMap(({ key, value }) => (keys.includes(key) ? piecesOf(value) : [])).filter((piece) => piece !== "0")
      .length;
  const members = distinct([
    crossed.node,
    ...ctx.unclaimedNodes(({ template }) => template === crossed.node.template).filter((node) => positionsIn(node) > 1),
  ]);
  const pairs = keys.flatMap((one) =>
    keys.flatMap((other) => (one === other ? [] : [`${literal(one)}=*&${literal(other)}=`])),
  );
  const scope = patternOf(crossed.node.template);
  const listings = first.node.family?.nodes.length ?? 1;
  ctx.claim(members);
  return {
    kind: CROSSED_PAGERS,
    members,
    keys,
    size: () => (product(lengths) - sum(lengths) + lengths.length - 1) * listings,
    uniqueness: 0,
    evidence: [
      `${quote(first.node.address)} has lists of ${lengths.join(" and ")} pages. ${quote(crossed.node.address)} shows nothing that their own pages do not.`,
    ],
    ruleSets: () =>
      pairs.length ? [patternRuleSet(pairs.flatMap((pair) => [`${scope}?${pair}`, `${scope}?*&${pair}`]))] : [],
    example: crossed.node.rawAddress,
  };
}

export function findCrossedPagers(ctx: DetectorContext): Detection {
  const pages = ctx.unclaimedPages(PAGES_PER_FAMILY).filter((page) => paginationsOf(page).length > 1);
  const suspects = firstOfEach(
    ranked(pages, ({ node }) => node.parts.length),
    ({ node }) => node.template,
  );
  return { candidates: ctx.inTurn(suspects, (page) => candidateOf(ctx, page)) };
}
