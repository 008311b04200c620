import { bullets, link, paragraph } from "../generator/site/markup.mjs";
import { listingsOf } from "./listing.mjs";

/**
 * A site's pages in any one language. `find(at)` gives a page's `render`, and as its `owner` the trap that it is a
 * wasted URL of. A trap sees a visit: the request, the `base` of the page that it is at or under, and the `tail` left.
 */
export function pagesOf(code, data, parts, inMenuOrder) {
  const finders = new Map();
  const real = [];
  const menu = [];
  const markup = (some, hook, ...given) => some.map((part) => part[hook]?.(...given) ?? "").join("");
  const named = (pages, { writer }) => bullets(pages.map(({ href }) => link(href, writer.title(href))));
  const article = (href, { writer }, extra) => ({
    title: writer.title(href),
    body: paragraph(writer.text(href, 60)) + extra,
  });

  function publish(base, extra = () => "") {
    const href = base ? base + code.end : "/";
    real.push(href);
    finders.set(base, (visit) => !visit.tail && { render: () => article(href, visit, extra(visit)) });
    return { href };
  }

  function publishItem(item, own) {
    const canonical = own.some((part) => part.on === "items" && part.containment === "canonical") && item.href;
    real.push(item.href);
    finders.set(item.base, (visit) => {
      const itemPage = () => ({ ...article(item.href, visit, markup(own, "onItem", item, visit)), canonical });
      for (const owner of own) {
        const render = owner.ofItem?.(item, visit);
        if (!render) continue;
        return {
          owner,
          render: () => ({ ...render(itemPage()), canonical: owner.containment === "canonical" && canonical }),
        };
      }
      return !visit.tail && { render: itemPage };
    });
  }

  for (const section of data.sections) {
    const own = parts.filter((part) => part.section === section.name);
    const listings = listingsOf(
      code,
      section,
      own.find((part) => part.control),
    );
    for (const category of section.categories) {
      real.push(...listings.realPages(category));
      finders.set(category.base, (visit) => listings.find(category, visit));
    }
    for (const item of section.all) publishItem(item, own);
    const top = inMenuOrder(section.categories.filter(({ parent }) => !parent));
    menu.push(...(section.hasIndex ? [publish(section.folder, (visit) => named(top, visit))] : top));
  }
  publish("");
  for (const { base } of data.events) publish(base);
  menu.push(publish(code.agenda, (visit) => named(data.events, visit) + markup(parts, "onAgenda", visit)));
  menu.push(...code.basics.map((base) => publish(base)));

  function find(at) {
    const path = at.path.replace(/\/$/, "");
    let base = path;
    while (!finders.has(base)) base = base.slice(0, Math.max(0, base.lastIndexOf("/")));
    const visit = { ...at, base, tail: path.slice(base.length) };
    for (const owner of parts) {
      const render = owner.page?.(visit);
      if (render) return { owner, render };
    }
    return finders.get(base)(visit) || undefined;
  }

  return { real, menu: inMenuOrder(menu), find, onEveryPage: (at) => markup(parts, "onEveryPage", at) };
}
