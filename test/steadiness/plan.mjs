// A plan is all that a site is built from: the seed of its code, the traps that stand on it, and its data.
import { Dice } from "../generator/site/dice.mjs";
import { SECTIONS } from "./code.mjs";
import { TRAPS } from "./traps/index.mjs";

export const labelOf = ({ kind, section }) => (TRAPS[kind].on === "site" ? kind : `${kind} on ${section}`);

/** Where one more trap of a kind can stand. A listing takes one, so that each wasted URL has one cause. */
export function roomFor(kind, traps) {
  const clashes = (trap) => trap.kind === kind || [kind, trap.kind].every((each) => TRAPS[each].on === "listings");
  return SECTIONS.filter((section) => !traps.some((trap) => trap.section === section && clashes(trap)));
}

/** A trap of a kind that the site lacks. */
export function anotherTrap(dice, traps, suits = (_kind) => true) {
  const isAbsent = (kind) => traps.every((trap) => trap.kind !== kind);
  const kind = dice.pick(Object.keys(TRAPS).filter((kind) => isAbsent(kind) && suits(kind)));
  return { kind, section: dice.pick(roomFor(kind, traps)) };
}

/** One to three open traps, of which the first could spread, and one or two that are contained. */
export function planSite(seed) {
  const dice = new Dice(`steadiness ${seed}`);
  const traps = [];
  // Filters are the commonest trap, and the only one that can gain a key.
  const hasFilters = dice.chance(0.5);
  traps.push(anotherTrap(dice, traps, (kind) => (hasFilters ? kind === "filters" : TRAPS[kind].on !== "site")));
  for (let left = dice.between(0, 2); left > 0; left--) traps.push(anotherTrap(dice, traps));
  for (let left = dice.between(1, 2); left > 0; left--) {
    const containment = dice.pick(["robots", "nofollow", "canonical"]);
    const suits = (kind) => TRAPS[kind].containments.includes(containment);
    const isFree = Object.keys(TRAPS).some((kind) => suits(kind) && traps.every((trap) => trap.kind !== kind));
    if (isFree) traps.push({ ...anotherTrap(dice, traps, suits), containment });
  }
  const data = {
    seed: dice.token(8),
    size: "usual",
    menu: dice.token(8),
    languages: dice.pick([1, 1, 1, 2, 3]),
    rotation: dice.chance(0.15) && dice.token(8),
    latency: false,
  };
  return { seed, traps, data };
}
