import { CONTENT } from "../content/index.mjs";
import { MECHANISMS } from "../mechanisms/index.mjs";
import { locate, onTheWire } from "./address.mjs";
import { Dice } from "./dice.mjs";
import { chooseLayout } from "./layout.mjs";
import { publishItem } from "./listing.mjs";
import { link, paragraph } from "./markup.mjs";
import { LOCALES, Names } from "./names.mjs";
import { Pages } from "./pages.mjs";
import { PLACEMENTS } from "./placements.mjs";
import { planSite } from "./plan.mjs";
import { Writer } from "./prose.mjs";

const HTML = { "content-type": "text/html; charset=utf-8" };
const NO_SESSION = { peel: (address) => address, stamper: () => (address) => address };
const redirect = (status, address) => ({ status, headers: { location: onTheWire(address) }, body: "" });

/** What every section is built from. `whim` is the chance that differs from one response to the next. */
function startDraft(seed) {
  const dice = new Dice(`site ${seed}`);
  const locale = dice.chance(0.3) ? "english" : dice.pick(Object.keys(LOCALES));
  const { lang, text: script } = LOCALES[locale];
  return {
    seed,
    dice,
    locale,
    lang,
    script,
    whim: new Dice(`whim ${seed}`),
    names: new Names(dice, locale),
    writer: new Writer(`subject ${seed}`, script),
    pages: new Pages(),
    end: dice.pick(["", "", "/", "/", ".html", ".php"]),
  };
}

function buildContent(draft, name) {
  const before = draft.pages.real.size;
  const part = CONTENT[name](draft);
  return { ...part, name, hrefs: new Set([...draft.pages.real].slice(before)) };
}

function buildMechanism(draft, { name, containment, placement }) {
  const bait = (href, label) => link(href, label, containment === "nofollow" ? ' rel="nofollow"' : "");
  const { build, types } = MECHANISMS[name];
  const part = build({ ...draft, containment, bait });
  const spelling = placement === "menu" ? part.spelling : `${part.spelling}, entered by ${placement}`;
  const entrance = part.entrance && PLACEMENTS[placement](draft, part.entrance);
  return { ...part, name, types, containment, spelling, entrance };
}

/** A site with a known answer. mechanisms/index.mjs describes the entries of `traps` and `contained`. */
export function generateSite(seed, plan = planSite(seed)) {
  const draft = startDraft(seed);
  const { dice, names, pages, writer, end } = draft;
  const layout = chooseLayout(draft);
  const missing = dice.pick(["404", "404", "404", "soft 404", "redirect home"]);
  publishItem(draft, "/");
  const basics = ["about", "contact", "terms"].map((name) => publishItem(draft, `/${names.own(name)}${end}`));
  const content = plan.content.map((name) => buildContent(draft, name));
  const mechanisms = plan.mechanisms.map((choice) => buildMechanism(draft, choice));
  const parts = [...content, ...mechanisms];
  const menu = [...parts.flatMap((part) => part.entrance ?? []), ...basics];
  const recent = content.flatMap((part) => part.items ?? []).slice(0, 5);
  const session = mechanisms.find((part) => part.session)?.session ?? NO_SESSION;
  const robots = mechanisms.flatMap((part) => (part.containment === "robots" ? part.cure : []));

  function pageAt(at) {
    for (const part of parts) {
      const page = part.page?.(at);
      if (page) return page;
    }
    return pages.find(at)?.render(at);
  }

  function reply(address, origin) {
    if (address === "/robots.txt") {
      const rules = robots.map((line) => line.replace(/\S+$/, onTheWire));
      const body = `User-agent: *\n${rules.join("\n") || "Disallow:"}\n`;
      return { status: 200, headers: { "content-type": "text/plain" }, body };
    }
    const at = locate(session.peel(address));
    const stamp = session.stamper(address);
    if (session.redirects && at.address === address) return redirect(302, stamp(address));
    const respond = (status, page) => {
      const extras = mechanisms.map((part) => part.chrome?.(at) ?? "").join(" ");
      const body = layout.render(page, { at, asked: locate(address), origin, stamp, menu, recent, extras });
      return { status, headers: HTML, body };
    };
    const page = pageAt(at);
    if (page) return respond(200, page);
    if (!at.rawQuery && pageAt(locate(`${at.address}/`))) return redirect(301, stamp(`${at.address}/`));
    const apology = { title: writer.title("missing"), body: paragraph(writer.text("missing", 12)) };
    const answer =
      missing === "redirect home" ? redirect(302, stamp("/")) : respond(missing === "404" ? 404 : 200, apology);
    return { ...answer, missing: true };
  }

  const line = (role, part) => `  ${role}: ${part.name} (${part.spelling}) ${part.entrance?.href ?? ""}`.trimEnd();
  return {
    seed,
    reply,
    robots,
    real: pages.real,
    peel: session.peel,
    hasSession: session !== NO_SESSION,
    content,
    traps: mechanisms.filter((part) => !part.containment),
    contained: mechanisms.filter((part) => part.containment),
    isArguable: (at) => parts.some((part) => part.arguable?.(at)),
    description: [
      `seed ${seed}: ${draft.locale}, ${layout.description}, paths end in "${end}", unknown pages: ${missing}`,
      ...content.map((part) => line("content", part)),
      ...mechanisms.map((part) => line(part.containment ? `contained by ${part.containment}` : "trap", part)),
    ].join("\n"),
  };
}
