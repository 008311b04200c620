import { buildAgenda } from "../site/agenda.mjs";

/** At most 25 periods, well under the threshold, though far dates may still answer 200. */
export function boundedCalendar(draft) {
  const { dice } = draft;
  const range = { from: -dice.between(0, 12), to: dice.between(4, 12) };
  const { spelling, entrance, page, isDated } = buildAgenda(draft, { unit: dice.pick(["month", "week"]), ...range });
  return { spelling, entrance, page, harmless: isDated };
}
