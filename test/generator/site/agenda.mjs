import { dateFields, dayFrom, UNITS } from "./dates.mjs";
import { times } from "./dice.mjs";
import { publishItem } from "./listing.mjs";
import { bullets, link, linkList, paragraph, teaser } from "./markup.mjs";
import { route } from "./route.mjs";

// What follows the calendar's root; <concept> stands for the site's word for it.
const ANY_UNIT = {
  "ISO date": "?<date>={y}-{mm}-{dd}",
  "ISO date segment": "/{y}-{mm}-{dd}/",
  "compact date": "?<date>={y}{mm}{dd}",
  "d.m.y": "?<date>={dd}.{mm}.{y}",
  "m/d/y": "?<date>={m}%2F{d}%2F{y}",
  "three keys": "?<day>={d}&<month>={m}&<year>={y}",
  "three segments": "/{y}/{mm}/{dd}",
  "The Events Calendar": "/list/?tribe-bar-date={y}-{mm}-{dd}",
  JEvents: "/calendar.show/{y}/{mm}/{dd}/-.html",
  "Unix time": "?<date>={seconds}",
  "Unix milliseconds": "/<date>/{ms}",
  "signed offset": "?<offset>={n}",
};
const NOTATIONS = {
  day: ANY_UNIT,
  week: { ...ANY_UNIT, "ISO week": "/{wy}-W{ww}", "week and year keys": "?<week>={ww}&<year>={wy}" },
  month: {
    ...ANY_UNIT,
    "year-month": "?<month>={y}-{mm}",
    "compact month": "/{y}{mm}",
    "month and year keys": "?<month>={m}&<year>={y}",
    "two segments": "/{y}/{m}/",
    "month name segment": "/{name}-{y}",
    "month name key": "?<month>={name}&<year>={y}",
    TYPO3: "?tx_cal_controller%5Byear%5D={y}&tx_cal_controller%5Bmonth%5D={mm}",
  },
};
// Every notation can write these years, which have four digits.
const [FIRST_DAY, LAST_DAY] = [UNITS.month.start(-12_000), UNITS.month.start(95_000)];
const isWritable = (day) => day > FIRST_DAY && day < LAST_DAY;

/**
 * A calendar whose links run from period `from` to period `to`, with events near today.
 * With `views`, each date also has a page in each unit. Unless `listed`, only its periods lead to the events.
 */
export function buildAgenda(draft, { unit, from, to, views = false, listed = true }) {
  const { dice, names, writer, pages, lang, end, bait = link } = draft;
  const root = `/${names.own("events")}`;
  const { "signed offset": _, ...wholeDates } = ANY_UNIT;
  const [notation, tail] = dice.entry(views ? wholeDates : NOTATIONS[unit]);
  const spelt = tail.replace(/<(\w+)>/g, (_, concept) => names.term(concept));
  const viewed = spelt[0] === "?" ? `${spelt}&${names.term("view")}={view}` : `/{view}${spelt}`;
  const dated = route(root + (views ? viewed : spelt));
  const answersBeyond = dice.chance(0.5);
  const folder = names.own("event");
  const events = times(dice.between(8, 20), () => ({
    ...publishItem(draft, `/${folder}/${names.slug()}${end}`, { words: 90 }),
    day: UNITS[unit].start(dice.between(Math.max(from, -3), Math.min(to, 3))),
  }));
  const isOpen = (day) => isWritable(day) && UNITS[unit].index(day) >= from && UNITS[unit].index(day) <= to;
  const hrefOf = (view, day) =>
    dated.write({ ...dateFields(day, lang), n: UNITS[view].index(day), view: names.term(view) });

  function period(view, index) {
    const [start, next] = [UNITS[view].start(index), UNITS[view].start(index + 1)];
    const step = (toView, day, label) => (isOpen(day) ? bait(hrefOf(toView, day), label) : "");
    const controls = [
      step(view, UNITS[view].start(index - 1), names.term("previous")),
      step(view, next, names.term("next")),
      ...Object.keys(views ? UNITS : {}).map((other) =>
        step(other, UNITS[other].start(UNITS[other].index(start)), names.term(other)),
      ),
    ];
    const cells = times(next - start, (offset) => {
      const { d } = dateFields(start + offset, lang);
      return `<td>${(views && step("day", start + offset, d)) || d}</td>`;
    });
    const held = events.filter((event) => event.day >= start && event.day < next);
    const { y, name, d } = dateFields(start, lang);
    return {
      title: `${writer.title(root)} ${view === "month" ? "" : `${d} `}${name} ${y}`,
      body: `${paragraph(controls.join(" "))}<table><tr>${cells.join("")}</tr></table>${
        held.length ? bullets(held.map(teaser)) : paragraph(writer.text("no events", 7))
      }`,
    };
  }

  function page(at) {
    const fields = dated.read(at);
    const view = fields && (views ? Object.keys(UNITS).find((name) => names.term(name) === fields.view) : unit);
    if (!view) return undefined;
    const day = fields.n ? UNITS[view].start(Number(fields.n)) : dayFrom(fields, lang);
    const answers = isOpen(day) || (answersBeyond && isWritable(day));
    return answers ? period(view, UNITS[view].index(day)) : undefined;
  }

  pages.publish(root, () => {
    const today = period(unit, 0);
    return { ...today, body: today.body + (listed ? linkList(events) : "") };
  });
  return {
    spelling: `${views ? "day, week and month views" : `${unit} steps`}, ${notation}`,
    entrance: { href: root, title: writer.title(root) },
    page,
    isDated: (at) => Boolean(dated.read(at)),
    rule: dated.rule,
  };
}
