// Rules for a calendar: close all of it, or all but the dates that lead to content.
import { figuresIn, withFigures } from "../site/edit.js";
import { distinct } from "../site/lists.js";
import type { Place } from "../site/place.js";
import type { Plan } from "./claim.js";
import type { DateForm } from "./dates.js";
import { allow, disallow, keyPlans, literal, patternOf } from "./rules.js";

/** More would be a list to maintain, and no longer a rule. */
const MAX_ALLOWS = 8;

/** One way in which a calendar spells its dates, and the URLs so spelt. */
export interface View {
  form: DateForm;
  /** The key that holds the year, if the path does not. */
  key: string | undefined;
  /** The word in the form's sample that names a month. */
  monthName: string | undefined;
  members: Place[];
}

const withoutMonth = (text: string, { monthName }: View): string => (monthName ? text.replace(monthName, "*") : text);

/** The path up to its year, with whatever varies among the members as a wildcard. */
function pathPattern(view: View, template: string): string {
  const { sample, field } = view.form;
  const { at, digits } = figuresIn(sample)[field.index] as { at: number; digits: string };
  const start = sample.slice(0, at).split("/");
  const varied = template
    .split("/")
    .map((segment, index) => (segment.startsWith("{slug}") || segment.startsWith("{id}") ? index : -1));
  const lead = start
    .map((segment, index) => (index < start.length - 1 && varied.includes(index) ? "*" : segment))
    .join("/");
  const century = field.offset ? "*20" : digits.slice(0, field.isTimestamp ? 1 : 2);
  return withFigures(withoutMonth(literal(lead), view), () => "*") + century;
}

/** Matches the year around a monthly page, or the month around a daily one. */
function periodOf(view: View, address: string, fine: boolean, finest: number | undefined): string {
  const { index, precision, offset } = view.form.field;
  const pattern = withFigures(literal(address), (digits, at) => {
    if (at !== index) return !fine || at === finest ? "*" : digits;
    if (precision) return `${digits.slice(0, precision[fine ? 1 : 0])}*`;
    return offset ? `*${digits.slice(fine ? 2 : offset)}` : digits;
  });
  const word = view.form.changedWord(address)
    ? address.match(/(?:%[0-9A-F]{2}|[A-Za-z])+/g)?.find((each) => !view.form.sample.includes(each))
    : view.monthName;
  return !fine && word ? pattern.replace(word, "*") : pattern;
}

export interface Window {
  /** The pages from the first that leads to content to the last. */
  addresses: string[];
  /** Steps are days or weeks. */
  fine: boolean;
  /** The figure that a step changes. */
  finest: number | undefined;
}

export function calendarPlans(views: View[], template: string, window: Window | undefined): Plan[] {
  const [main] = views as [View];
  const keyed = views.filter((view) => view.key);
  const byKey = keyPlans(
    keyed.flatMap((view) => view.members),
    distinct(keyed.map((view) => view.key as string)),
  );
  const byPath = distinct(views.filter((view) => !view.key).map((view) => disallow(pathPattern(view, template))));
  const closed = (byKey.length ? byKey : [[]]).map((plan) => [...plan, ...byPath.map((rule) => [rule])]);
  if (!window) return closed;
  const { addresses, fine, finest } = window;
  const scoped = (address: string): string =>
    /\{(slug|id)\}/.test(template) && main.key ? patternOf(template) + address.slice(address.indexOf("?")) : address;
  const allows = distinct(addresses.map((address) => allow(periodOf(main, scoped(address), fine, finest)))).sort();
  return allows.length > MAX_ALLOWS ? [] : closed.map((plan) => [[...plan.flat(), ...allows]]);
}
