import { Writer } from "../site/prose.mjs";
import { publishArticles } from "./articles.mjs";

/** A finite section that shares no words with the rest: drift alone does not make a maze. */
export function offTopic(draft) {
  const writer = new Writer(`hobby ${draft.seed}`, draft.script);
  const { listing, spelling } = publishArticles({ ...draft, writer }, { count: draft.dice.between(15, 90) });
  return { spelling, entrance: listing };
}
