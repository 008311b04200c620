import { locate, onTheWire } from "../generator/site/address.mjs";
import { Dice } from "../generator/site/dice.mjs";
import { chooseLayout } from "../generator/site/layout.mjs";
import { link, linkList, paragraph } from "../generator/site/markup.mjs";
import { Writer } from "../generator/site/prose.mjs";
import { codeOf } from "./code.mjs";
import { dataOf } from "./data.mjs";
import { pagesOf } from "./pages.mjs";
import { labelOf } from "./plan.mjs";
import { TRAPS } from "./traps/index.mjs";

const HTML = { "content-type": "text/html; charset=utf-8" };
const NO_SESSION = { peel: (address) => address, stamper: () => (address) => address };
const OTHER_LANGUAGES = ["fr", "it", "nl", "pl", "sv", "pt"];
const redirect = (address) => ({ status: 302, headers: { location: onTheWire(address) }, body: "" });

function install(trap, code, data) {
  const design = code.designs[trap.kind];
  const section = data.sections.find(({ name }) => name === trap.section);
  const bait = (href, label) => link(href, label, trap.containment === "nofollow" ? ' rel="nofollow"' : "");
  return {
    ...trap,
    ...design.install({ trap, section, data, bait }),
    on: TRAPS[trap.kind].on,
    label: labelOf(trap),
    spelling: design.spelling,
    rules: trap.containment === "robots" ? design.closedBy(section).map((rule) => `Disallow: ${onTheWire(rule)}`) : [],
    bait,
  };
}

function editionsOf(plan, code, whim) {
  const others = new Dice(`languages ${plan.seed}`).some(OTHER_LANGUAGES, plan.data.languages - 1);
  return [code.lang, ...others].map((lang, index) => {
    const frameWriter = new Writer(`frame ${plan.seed} ${lang}`, code.script);
    return {
      lang,
      prefix: index || code.prefixesFirstLanguage ? `/${lang}` : "",
      writer: new Writer(`text ${plan.data.seed} ${lang}`, code.script),
      layout: chooseLayout({ dice: new Dice(`layout ${plan.seed}`), writer: frameWriter, lang, whim }, {}),
    };
  });
}

/** The site of a plan, in the shape that the generator's server and census take. */
export function buildSite(plan) {
  const code = codeOf(plan.seed);
  const data = dataOf(code, plan.data);
  const whim = new Dice(`whim ${JSON.stringify(plan)}`);
  const parts = plan.traps.map((trap) => install(trap, code, data));
  const inMenuOrder = (entries) => new Dice(`menu ${plan.data.menu}`).some(entries, entries.length);
  const pages = pagesOf(code, data, parts, inMenuOrder);
  const editions = editionsOf(plan, code, whim);
  const session = parts.find((part) => part.session)?.session ?? NO_SESSION;
  const robots = parts.flatMap(({ rules }) => rules);
  const items = data.sections.flatMap(({ all }) => all);

  function enter(address) {
    const plain = session.peel(address);
    const edition = editions.findLast(({ prefix }) => plain.startsWith(`${prefix}/`));
    return edition && { ...edition, ...locate(plain.slice(edition.prefix.length)) };
  }

  function render(page, at, address, origin, withSession) {
    const { prefix, writer, layout } = at;
    const titled = (some) => some.map(({ href }) => ({ href, title: writer.title(href) }));
    // Written in full, so that the layout adds no prefix of this page's language.
    const switcher = editions.map((other) => {
      const target = withSession(other.prefix + (code.switchesToSamePage && !page.missing ? at.address : "/"));
      return link(origin + target, other.lang, ` hreflang="${other.lang}"`);
    });
    const offer = () =>
      paragraph(writer.text(`offer ${whim.between(1, 500)}`, 12)) + linkList(titled(whim.some(items, 4)));
    const extras = [editions.length > 1 && switcher.join(" "), plan.data.rotation && offer(), pages.onEveryPage(at)];
    return layout.render(
      { ...page, canonical: page.canonical && prefix + page.canonical },
      {
        at,
        asked: locate(address),
        origin,
        stamp: (href) => withSession(prefix + href),
        menu: titled(pages.menu),
        recent: titled(items.slice(-3)),
        extras: extras
          .filter(Boolean)
          .map((html) => `<div>${html}</div>`)
          .join(""),
      },
    );
  }

  function reply(address, origin) {
    if (address === "/robots.txt") {
      const body = `User-agent: *\n${robots.join("\n") || "Disallow:"}\n`;
      return { status: 200, headers: { "content-type": "text/plain" }, body };
    }
    if (editions.some(({ prefix }) => prefix === address)) return redirect(`${address}/`);
    const at = enter(address);
    if (!at) return redirect(editions[0].prefix + address);
    const withSession = session.stamper(address, whim);
    const page = pages.find(at)?.render() ?? { missing: true, title: "404", body: at.writer.text("missing", 10) };
    if (page.redirect) return redirect(withSession(at.prefix + page.redirect));
    const body = render(page, at, address, origin, withSession);
    return { status: page.missing ? 404 : 200, headers: HTML, body, missing: page.missing };
  }

  // The URLs that a gained key adds are declared apart, so that they can be counted.
  const declared = parts.flatMap((part) =>
    [false, ...(part.gainsKey ? [true] : [])].map((gained) => ({
      ...part,
      label: gained ? `${part.label}, with the new key` : part.label,
      owns({ address }) {
        const at = enter(address);
        const found = at && pages.find(at);
        return found?.owner === part && Boolean(found.gained) === gained;
      },
    })),
  );
  const prefixes = editions.map(({ prefix }) => prefix);
  return {
    reply,
    robots,
    prefixes,
    peel: session.peel,
    real: new Set(prefixes.flatMap((prefix) => pages.real.map((href) => onTheWire(prefix + href)))),
    traps: declared.filter((part) => !part.containment),
    contained: declared.filter((part) => part.containment),
    description: [
      `seed ${plan.seed}: ${code.locale}, ${editions[0].layout.description}`,
      `  data: ${items.length} items, under ${prefixes.map((prefix) => `${prefix}/`).join(" ")}`,
      ...code.sections.map(({ name, spelling }) => `  ${name}: ${spelling}`),
      ...parts.map(
        ({ containment, label, spelling }) =>
          `  ${containment ? `contained by ${containment}` : "trap"}: ${label} (${spelling})`,
      ),
    ].join("\n"),
  };
}
