// A day is a whole number counted from 1970. Today is fixed, so that a seed's site never changes.
const DAY_MS = 86_400_000;
const dayOf = (year, month, day) => Date.UTC(year, month - 1, day) / DAY_MS;
export const TODAY = dayOf(2026, 12, 15);

const MONTHS = {
  en: "january february march april may june july august september october november december".split(" "),
  de: "januar februar maerz april mai juni juli august september oktober november dezember".split(" "),
  es: "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split(" "),
};
const monthNames = (lang) => MONTHS[lang] ?? MONTHS.en;
const padded = (number) => String(number).padStart(2, "0");
const weekOf = (day) => Math.floor((day + 3) / 7);
const monthOf = (day) => new Date(day * DAY_MS).getUTCFullYear() * 12 + new Date(day * DAY_MS).getUTCMonth();

/** Periods are numbered from the one that holds today. */
export const UNITS = {
  day: { start: (index) => TODAY + index, index: (day) => day - TODAY },
  week: { start: (index) => (weekOf(TODAY) + index) * 7 - 3, index: (day) => weekOf(day) - weekOf(TODAY) },
  month: { start: (index) => dayOf(2026, 12 + index, 1), index: (day) => monthOf(day) - monthOf(TODAY) },
};

/** Every way to write a day, as fields for a route. `wy` and `ww` are the ISO week's year and number. */
export function dateFields(day, lang) {
  const date = new Date(day * DAY_MS);
  const [y, m, d] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  const wy = new Date(weekOf(day) * 7 * DAY_MS).getUTCFullYear();
  const ww = padded(weekOf(day) - weekOf(dayOf(wy, 1, 4)) + 1);
  const name = monthNames(lang)[m - 1];
  return { y, m, d, mm: padded(m), dd: padded(d), wy, ww, name, seconds: day * 86_400, ms: day * DAY_MS };
}

/** The inverse of `dateFields`; NaN where the fields name no day. */
export function dayFrom(fields, lang) {
  if (fields.seconds) return Math.floor(fields.seconds / 86_400);
  if (fields.ms) return Math.floor(fields.ms / DAY_MS);
  if (fields.ww) return (weekOf(dayOf(Number(fields.wy), 1, 4)) + Number(fields.ww) - 1) * 7 - 3;
  const month = Number(fields.mm ?? fields.m ?? monthNames(lang).indexOf(fields.name) + 1);
  const day = Number(fields.dd ?? fields.d ?? 1);
  return month >= 1 && month <= 12 && day >= 1 && day <= 31 ? dayOf(Number(fields.y), month, day) : Number.NaN;
}
