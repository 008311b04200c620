// The conventions of file-system routers. A new framework is one entry.

export interface Router {
  /** Names one of its packages in package.json, or its config file. Without it, the files alone tell. */
  marker?: RegExp;
  /** Fits a page's path from the application's folder. `top` is the routes' folder, and `route` the rest. */
  page: RegExp;
  /** The route in the spelling of `[name]`, `[[optional]]` and `[...rest]`, where it has another. */
  spell?(route: string): string;
  /** The files that may wrap a page, without their extensions. One that ends in `/` is all the files in that folder. */
  layouts(top: string, route: string): string[];
}

/** `name` in the routes' folder, and in each folder on the way to the page. */
const along = (top: string, route: string, name: string): string[] =>
  ["", ...route.split("/")].map((_, depth, parts) => `${top}${parts.slice(0, depth + 1).join("/")}/${name}`);

/** A page's namesake beside its folder wraps the pages in that folder. */
const parents = (top: string, route: string, separator: string): string[] =>
  route.split(separator).map((_, depth, parts) => `${top}/${parts.slice(0, depth + 1).join(separator)}`);

/** React Router's `:name`, `:name?` and `*`. */
export const spellPattern = (path: string): string =>
  path
    .replace(/:\w+\(\.\*\)\*?|\*$/g, "[...rest]")
    .replace(/:(\w+)\?/g, "[[$1]]")
    .replace(/:(\w+)/g, "[$1]");

/** The flat file names of React Router and Remix, such as `($lang).shop_.$slug`. */
const spellFlat = (route: string): string =>
  route
    .split(/\.(?![^[]*\])|\//)
    .filter((segment) => segment[0] !== "_")
    .map((segment) =>
      segment
        .replace(/[[\]]|_$/g, "")
        .replace(/^\(\$?(\w+)\)$/, "[[$1]]")
        .replace(/^\$$/, "[...rest]")
        .replace(/\$(\w+)/g, "[$1]"),
    )
    .join("/");

export const ROUTERS: Record<string, Router> = {
  // https://nextjs.org/docs/app/getting-started/project-structure
  "Next.js App Router": {
    page: /^(?<top>(?:src\/)?app)\/(?:(?<route>(?!.*\(\.+\)).+)\/)?page\.(?:[jt]sx?|mdx?)$/,
    layouts: (top, route) => [...along(top, route, "layout"), ...along(top, route, "template")],
  },
  // https://nextjs.org/docs/pages/building-your-application/routing
  "Next.js Pages Router": {
    marker: /"next"\s*:|\bnext\.config\./,
    page: /^(?<top>(?:src\/)?pages)\/(?!api\/|_)(?<route>.+)\.(?:[jt]sx?|mdx?)$/,
    layouts: (top) => [`${top}/_app`, `${top}/_document`],
  },
  // https://docs.astro.build/en/guides/routing/
  Astro: {
    page: /^(?<top>src\/pages)\/(?!(?:.*\/)?_)(?<route>.+)\.(?:astro|mdx?)$/,
    layouts: () => [],
  },
  // https://svelte.dev/docs/kit/routing
  SvelteKit: {
    page: /^(?<top>src\/routes)\/(?:(?<route>.+)\/)?\+page(?:@[^/]*)?\.svelte$/,
    layouts: (top, route) =>
      ["+layout", "+layout.server", "+page", "+page.server"].flatMap((name) =>
        along(top, route, name).slice(name.includes("page") ? -1 : 0),
      ),
  },
  // https://nuxt.com/docs/guide/directory-structure/pages
  Nuxt: {
    marker: /"nuxt"\s*:|\bnuxt\.config\./,
    page: /^(?<top>(?:app\/|src\/)?pages)\/(?<route>.+)\.vue$/,
    layouts: (top, route) => [
      top.replace(/pages$/, "app"),
      top.replace(/pages$/, "layouts/"),
      ...parents(top, route, "/"),
    ],
  },
  // https://reactrouter.com/how-to/file-route-conventions
  "React Router file routes": {
    marker: /"@react-router\/fs-routes"|"@remix-run\/react"|\bflatRoutes\(/,
    page: /^(?<top>app\/routes)\/(?<route>[^/]+?)(?:\/route)?\.(?:[jt]sx?|mdx)$/,
    spell: spellFlat,
    layouts: (top, route) => ["app/root", ...parents(top, route, ".").flatMap((path) => [path, `${path}/route`])],
  },
};
