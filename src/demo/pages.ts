import { CATEGORIES, FACETS, type Facet, type Product } from "./catalogue.js";

const PAGE_SIZE = 12;
const FEATURED = 6;
const FACET_NAMES = Object.keys(FACETS) as Facet[];

const COMPANY_PAGES = new Map([
  [
    "about",
    "We began with one loom in a boat shed, and still make small batches of clothes for people who are out in all weathers. Each range is named for the ground where we tried it.",
  ],
  [
    "delivery",
    "Orders placed before noon leave the workshop on the same day. Parcels travel in paper, arrive within three working days, and cost nothing to send above fifty pounds.",
  ],
  [
    "returns",
    "If something does not fit, send it back unworn within sixty days for an exchange or a refund. We mend torn seams and lost buttons free for as long as you own the garment.",
  ],
  [
    "contact",
    "The workshop is open on weekdays from nine until five. Come in to be measured, to collect a repair, or to ask which cloth suits the trip that you have in mind.",
  ],
]);

/** The page at a URL, or undefined where there is none. Nothing from the request is echoed. */
export function pageAt(url: URL, products: readonly Product[], filters: boolean): string | undefined {
  if (url.pathname === "/") return home(products);
  const [, section = "", name, ...deeper] = url.pathname.split("/");
  if (name === undefined) {
    const text = COMPANY_PAGES.get(section);
    return text && layout(capitalised(section), `<p>${text}</p>`);
  }
  if (deeper.length > 0) return undefined;
  if (section === "shop" && CATEGORIES.has(name)) return listing(name, url.searchParams, products, filters);
  const product = section === "products" && products.find(({ slug }) => slug === name);
  return product ? productPage(product) : undefined;
}

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function link(path: string, text: string, query = new URLSearchParams()): string {
  const search = query.size > 0 ? `?${query.toString().replaceAll("&", "&amp;")}` : "";
  return `<a href="${path}${search}">${text}</a>`;
}

function list(items: readonly string[]): string {
  return `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
}

function layout(title: string, content: string): string {
  const categories = [...CATEGORIES.keys()].map((name) => link(`/shop/${name}`, capitalised(name)));
  const company = [...COMPANY_PAGES.keys()].map((name) => link(`/${name}`, capitalised(name)));
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>${title} | Demo Outfitters</title></head>
<body>
<header>${link("/", "Demo Outfitters")}<nav>${list(categories)}</nav></header>
<main><h1>${title}</h1>${content}</main>
<footer>${list(company)}</footer>
</body>
</html>`;
}

function shelf(products: readonly Product[]): string {
  return list(products.map(({ slug, name, price }) => `${link(`/products/${slug}`, name)} £${price}`));
}

function home(products: readonly Product[]): string {
  const featured = products.filter((_, index) => index % Math.ceil(products.length / FEATURED + 1) === 0);
  return layout("Clothes for all weathers", `<p>New from the workshop this season.</p>${shelf(featured)}`);
}

function productPage({ name, category, price, traits, description }: Product): string {
  const facts = FACET_NAMES.map((facet) => `${capitalised(facet)}: ${traits[facet]}`);
  const back = link(`/shop/${category}`, `All ${category}`);
  return layout(name, `<p>£${price}</p><p>${description}</p>${list(facts)}<p>${back}</p>`);
}

function listing(
  category: string,
  query: URLSearchParams,
  products: readonly Product[],
  filters: boolean,
): string | undefined {
  const path = `/shop/${category}`;
  const chosen = filters ? choicesIn(query) : new URLSearchParams();
  const matching = products.filter(
    (product) =>
      product.category === category &&
      [...chosen].every(([facet, value]) => product.traits[facet as Facet].toLowerCase() === value),
  );
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
  const page = Number(query.get("page") ?? 1);
  if (!Number.isInteger(page) || page < 1 || page > pages) return undefined;
  const shown = matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  const content = [
    filters ? filterMenu(path, chosen) : "",
    shown.length > 0 ? shelf(shown) : "<p>Nothing matches these filters.</p>",
    pages > 1 ? pager(path, chosen, pages) : "",
  ];
  return layout(capitalised(category) + (page > 1 ? `, page ${page}` : ""), content.join(""));
}

/** The filters that the query sets to one of their options, in the order of the menu. */
function choicesIn(query: URLSearchParams): URLSearchParams {
  const chosen = new URLSearchParams();
  for (const facet of FACET_NAMES) {
    const option = FACETS[facet].find((name) => name.toLowerCase() === query.get(facet));
    if (option) chosen.set(facet, option.toLowerCase());
  }
  return chosen;
}

/** The trap: each link keeps the other filters, so every combination gets a URL of its own. */
function filterMenu(path: string, chosen: URLSearchParams): string {
  const menus = FACET_NAMES.map((facet) => {
    const options = FACETS[facet].map((option) => {
      const query = new URLSearchParams(chosen);
      query.set(facet, option.toLowerCase());
      return link(path, option, choicesIn(query)).replace("<a", '<a class="filter"');
    });
    return `<h2>${capitalised(facet)}</h2>${list(options)}`;
  });
  return `<aside>${menus.join("")}</aside>`;
}

function pager(path: string, chosen: URLSearchParams, pages: number): string {
  const links = Array.from({ length: pages }, (_, index) => {
    const query = new URLSearchParams(chosen);
    if (index > 0) query.set("page", String(index + 1));
    return link(path, `Page ${index + 1}`, query);
  });
  return `<nav aria-label="Pages">${list(links)}</nav>`;
}
