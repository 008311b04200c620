import type { RuleSet } from "../../robots/plans.js";
import type { UrlNode } from "../../site/url-node.js";
import type { SessionToken } from "../../url/session-token.js";
import type { DetectorContext } from "./context.js";
import type { TrapKind } from "./trap-kind.js";

/** URLs are worth requests once they might make up this share of a trap. */
export const WORTH_SHARE = 0.2;
/** A sign-in page may be linked only with the offending key, and is no loss. */
export const MAX_EXPENDABLE_PAGES = 2;

/** One cause of waste that a detector found. It becomes a finding if it is large enough. No later detector sees its members. */
export interface TrapCandidate {
  kind: TrapKind;
  /** Its URLs that were seen. */
  members: UrlNode[];
  /** The query keys that make the waste. Empty where the path does. */
  keys: string[];
  /** The names of filters that sit in a path or a packed value. */
  filters?: string[];
  /** How many URLs a crawler can reach, which may be infinite. A function, since most runs never need it. */
  size(): number;
  /** The share of them that shows something new, from 0 to 1. */
  uniqueness: number;
  /** Why it is a trap, in sentences with site text between backticks. */
  evidence: string[];
  /** Finite, and already marked as copies: worth a note and no more. */
  harmless?: boolean;
  /** Best first. None where robots.txt is the wrong cure. */
  ruleSets(): RuleSet[];
  /** The link that opens the trap, where that is not the member nearest to the start. */
  entryUrl?: UrlNode;
  /** A link by which it goes on past its content, where the links that lead in are those of real pages too. */
  onwardLink?: { from: UrlNode; to: UrlNode | undefined };
  example?: string;
  /** In place of the templates of the members. */
  templates?: string[];
  /** The URLs seen, where the site is read without what sets them apart. */
  rawAddresses?: string[];
  /** The pages that those URLs lead to. */
  carriers?: UrlNode[];
  /** Candidates of one kind that share a key are reported as one. So are those that share one of these. */
  tags?: string[];
  /** The address that a member is a copy of. */
  preferredUrlOf?(node: UrlNode): string;
  /** The filter whose single-choice pages might deserve indexing, and the lines that would keep them open. */
  primary?: { name: string; allow: string[] };
  /** The keys of further options that combine with its filters, whatever the preview's data lets them change. */
  companions?: string[];
  /** The name of the detector that found it. */
  detector?: string;
  /** The candidates that were joined to make it, as they have one cause. */
  parts?: readonly TrapCandidate[];
  /** For a maze: the robots.txt pattern of its URLs. */
  entrance?: string;
}

export interface Detection {
  candidates: TrapCandidate[];
  /** Once one is found, the site is read anew without it. */
  token?: SessionToken | undefined;
}

/** Pure: it reads what is known, and asks through `ctx` for the pages that it still wants. */
export type Detector = (ctx: DetectorContext) => Detection;

/** The route of each of a candidate's URLs. Made-up URLs count only where it has no others. */
export function routesOf({ templates, members }: TrapCandidate): string[] {
  const linked = members.filter(({ family }) => family);
  return templates ?? (linked.length ? linked : members).map(({ template }) => template);
}
