// Writes robots.txt rules in the syntax of the file that makes robots.txt.

export interface PastableRules {
  /** For a Markdown code fence. */
  language: string;
  text: string;
  /** The place within the file, to follow "add to". A plain file has none. */
  where?: string;
}

const LISTS = /(?:^|\/)(?:app\/robots|(next-sitemap)(?:\.config)?)\.[cm]?[jt]s$/;
const SCRIPT = /\.[cm]?([jt])sx?$/;
/** Languages in which `{{ "{" }}` prints a brace. */
const BRACE_TEMPLATE =
  /\.(?:blade\.php|twig|liquid|njk|j2|jinja2?|tmpl)$|(?:^|\/)(?:templates|layouts)\/(?:.*\/)?robots\.txt$/;

function asLists(rules: readonly string[], language: string, owner: string): PastableRules {
  const lists = ["disallow", "allow"]
    .map((name) => {
      const own = rules.filter((rule) => rule.toLowerCase().startsWith(`${name}:`));
      return { name, items: own.map((rule) => `${JSON.stringify(rule.slice(name.length + 1).trim())},`) };
    })
    .filter(({ items }) => items.length);
  return {
    language,
    text: lists.flatMap(({ name, items }) => (lists.length > 1 ? [`// ${name}`, ...items] : items)).join("\n"),
    where: (lists.map(({ name }) => `\`${name}\``).join(" and ") || "`disallow`") + owner,
  };
}

/** `rules` are lines such as `Disallow: /x`. */
export function rulesIn(path: string, rules: readonly string[]): PastableRules {
  const script = SCRIPT.exec(path);
  const lists = LISTS.exec(path);
  if (lists) return asLists(rules, `${script?.[1]}s`, lists[1] ? " of `robotsTxtOptions.policies`" : "");
  const text = rules.join("\n");
  if (script)
    return {
      language: "text",
      text: text.replace(/[\\`]|\$(?=\{)/g, "\\$&"),
      where: "the template string that it returns",
    };
  const escaped = BRACE_TEMPLATE.test(path) ? text.replace(/\{(?=[{%#!])/g, '{{ "{" }}') : text;
  return { language: "text", text: escaped };
}
