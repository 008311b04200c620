// The shop's source as a team might keep it, for the demo to search. The pages themselves come from `pages.ts`.

import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Changes } from "../source/rank.js";

const FILES = {
  "package.json": `{ "dependencies": { "next": "16" } }`,
  "app/robots.ts": `export default function robots() {
  return { rules: { userAgent: "*", disallow: ["/checkout/"] } };
}`,
  "app/shop/[category]/page.jsx": `import { Filters } from "../../../components/filters";
import { Pager } from "../../../components/pager";

export default async function Listing({ params, searchParams }) {
  const [{ category }, query] = await Promise.all([params, searchParams]);
  return (
    <main>
      <Filters path={\`/shop/\${category}\`} chosen={query} />
      <Pager path={\`/shop/\${category}\`} chosen={query} />
    </main>
  );
}`,
  "components/pager.jsx": `export function Pager({ path, chosen, pages = [1, 2] }) {
  return (
    <nav aria-label="Pages">
      {pages.map((page) => (
        <li key={page}>
          <a href={\`\${path}?\${new URLSearchParams({ ...chosen, page })}\`}>Page {page}</a>
        </li>
      ))}
    </nav>
  );
}`,
  "components/filters.jsx": `import { FACETS } from "../lib/catalogue";

export function Filters({ path, chosen }) {
  return (
    <aside>
      {Object.entries(FACETS).map(([facet, options]) => (
        <ul key={facet}>
          {options.map((option) => (
            <li key={option}>
              <a className="filter" href={\`\${path}?\${new URLSearchParams({ ...chosen, [facet]: option })}\`}>
                {option}
              </a>
            </li>
          ))}
        </ul>
      ))}
    </aside>
  );
}`,
};

/** The pull request that adds the filters. */
export const DEMO_CHANGES: Changes = new Map([
  ["components/filters.jsx", undefined],
  ["app/shop/[category]/page.jsx", undefined],
]);

export async function writeCheckout(folder: string): Promise<void> {
  for (const [name, text] of Object.entries(FILES)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), `${text}\n`);
  }
}
