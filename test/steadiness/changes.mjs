import { Dice } from "../generator/site/dice.mjs";
import { anotherTrap, labelOf, roomFor } from "./plan.mjs";
import { TRAPS } from "./traps/index.mjs";

const CHANGES_OF_EACH_SORT = 5;
/** The share of guilty changes that come with a harmless one, as in a real pull request. */
const ACCOMPANIED = 0.6;

/** Each gives the settings of the data that it replaces. */
const HARMLESS = {
  "other-data": (dice) => ({ seed: dice.token(8) }),
  "more-items": () => ({ size: "more" }),
  "fewer-items": () => ({ size: "fewer" }),
  "menu-order": (dice) => ({ menu: dice.token(8) }),
  "another-language": (_, { languages }) => ({ languages: languages + 1 }),
  "rotating-blocks": (dice) => ({ rotation: dice.token(8) }),
  latency: (dice) => ({ latency: dice.token(8) }),
};

const replaced = (traps, old, fields) => traps.map((trap) => (trap === old ? { ...trap, ...fields } : trap));

/** Each gives the traps afterwards and what it did, or nothing where the site gives it no opening. */
const GUILTY = {
  "new-trap"(dice, traps) {
    const trap = anotherTrap(dice, traps);
    return { traps: [...traps, trap], detail: labelOf(trap) };
  },
  "new-key"(_, traps) {
    const trap = traps.find(({ kind, containment }) => kind === "filters" && !containment);
    return trap && { traps: replaced(traps, trap, { gainsKey: true }), detail: labelOf(trap) };
  },
  spread(dice, traps) {
    const canSpread = ({ kind, containment }) =>
      !containment && TRAPS[kind].on !== "site" && roomFor(kind, traps).length;
    const trap = dice.pick(traps.filter(canSpread));
    const section = trap && dice.pick(roomFor(trap.kind, traps));
    return trap && { traps: [...traps, { ...trap, section }], detail: `${labelOf(trap)} to ${section}` };
  },
  "containment-removed"(dice, traps) {
    const trap = dice.pick(traps.filter(({ containment }) => containment));
    const detail = trap && `${trap.containment} of ${labelOf(trap)}`;
    return trap && { traps: replaced(traps, trap, { containment: undefined }), detail };
  },
};

export const CHANGE_KINDS = [...Object.keys(HARMLESS), ...Object.keys(GUILTY)];

/** Whether a change is of the kind `only`, which may also be "harmless" or "guilty". */
export const isOfKind = ({ kind, guilty }, only) => !only || [kind, guilty ? "guilty" : "harmless"].includes(only);

/** Five harmless changes to a plan and then five guilty ones, numbered from 1, each with the `plan` afterwards. */
export function changesTo(plan) {
  const dice = new Dice(`changes ${plan.seed}`);
  const dataAfter = (kind) => ({ ...plan.data, ...HARMLESS[kind]?.(dice, plan.data) });
  const harmless = dice
    .some(Object.keys(HARMLESS), CHANGES_OF_EACH_SORT)
    .map((kind) => ({ kind, guilty: false, label: kind, plan: { ...plan, data: dataAfter(kind) } }));

  // Each kind has a turn before any has a second.
  const kinds = Object.keys(GUILTY);
  const guilty = new Map();
  for (let turn = 0; guilty.size < CHANGES_OF_EACH_SORT; turn++) {
    const kind = kinds[turn] ?? dice.pick(kinds);
    const done = GUILTY[kind](dice, plan.traps);
    if (!done) continue;
    const company = dice.chance(ACCOMPANIED) && dice.pick(Object.keys(HARMLESS));
    const label = `${kind} (${done.detail})${company ? ` with ${company}` : ""}`;
    const after = { ...plan, traps: done.traps, data: dataAfter(company) };
    if (!guilty.has(kind + done.detail)) guilty.set(kind + done.detail, { kind, guilty: true, label, plan: after });
  }
  return [...harmless, ...guilty.values()].map((change, index) => ({ ...change, number: index + 1 }));
}
