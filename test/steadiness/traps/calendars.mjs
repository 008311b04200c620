import { dateFields, dayFrom, UNITS } from "../../generator/site/dates.mjs";
import { linkList, paragraph } from "../../generator/site/markup.mjs";
import { route } from "../../generator/site/route.mjs";
import { anyKey } from "./patterns.mjs";

const NOTATIONS = [
  ["month", (key) => `?${key}={y}-{mm}`],
  ["week", (key) => `?${key}={y}-{mm}-{dd}`],
  ["day", (key) => `?${key}={y}{mm}{dd}`],
  ["month", () => "/{y}/{mm}"],
  ["day", () => "/{y}-{mm}-{dd}"],
];

/** Dated pages under any `owner` that has an address, each of which links to the one before and the one after. */
function chooseCalendar({ dice, names, lang, end }, concept) {
  const key = names.own(concept);
  const [unit, spell] = dice.pick(NOTATIONS);
  const notation = spell(key);
  const inQuery = notation[0] === "?";
  const dated = route(notation);
  const labels = [names.term("previous"), names.term("next")];
  const fieldsOf = (period) => dateFields(UNITS[unit].start(period), lang);
  const hrefOf = ({ base, href }, period) =>
    inQuery ? href + dated.write(fieldsOf(period)) : base + dated.write(fieldsOf(period)) + end;
  const steps = (owner, period, bait) =>
    paragraph([-1, 1].map((step, index) => bait(hrefOf(owner, period + step), labels[index])).join(" "));

  function page(owner, { tail, query, writer }, bait, events = []) {
    const fields = dated.read({ path: tail, query });
    const period = fields && UNITS[unit].index(dayFrom(fields, lang));
    if (!Number.isFinite(period)) return undefined;
    return () => {
      const { y, name, d } = fieldsOf(period);
      const held = events.filter((event) => event.period === period);
      const list = linkList(held.map(({ href }) => ({ href, title: writer.title(href) })));
      return {
        title: `${writer.title(owner.href)} ${unit === "month" ? "" : `${d} `}${name} ${y}`,
        body: steps(owner, period, bait) + (held.length ? list : paragraph(writer.text("no events", 7))),
      };
    };
  }

  // The only links into a calendar are to years that begin with 2.
  const closedUnder = (pattern) => (inQuery ? anyKey(key) : [`/*${pattern.slice(1)}/2`]);
  return { spelling: `${notation} by ${unit}`, steps, page, closedUnder };
}

export const itemCalendar = {
  on: "items",
  containments: ["robots", "nofollow"],
  design(code) {
    const { spelling, steps, page, closedUnder } = chooseCalendar(code, "date");
    const share = code.dice.pick([1, 3, 10]);
    return {
      spelling: `${spelling}, on one item in ${share}`,
      closedBy: ({ items }) => closedUnder(`${items}/*`),
      install: ({ bait }) => ({
        onItem: (item) => (item.isOneIn(share) ? steps(item, 0, bait) : ""),
        ofItem: (item, visit) => item.isOneIn(share) && page(item, visit, bait),
      }),
    };
  },
};

export const agendaCalendar = {
  on: "site",
  containments: ["robots", "nofollow"],
  design(code) {
    const { spelling, steps, page, closedUnder } = chooseCalendar(code, "month");
    const agenda = { base: code.agenda, href: code.agenda + code.end };
    const [entrance, place] = code.dice.entry({
      "the list of events": (links) => ({ onAgenda: () => links }),
      "every page": (links) => ({ onEveryPage: () => links }),
      "one item in 10": (links) => ({ onItem: (item) => (item.isOneIn(10) ? links : "") }),
    });
    return {
      spelling: `${agenda.base}${spelling}, entered from ${entrance}`,
      closedBy: () => closedUnder(agenda.base),
      install: ({ data, bait }) => ({
        ...place(steps(agenda, 0, bait)),
        page: (visit) => visit.base === agenda.base && page(agenda, visit, bait, data.events),
      }),
    };
  },
};
