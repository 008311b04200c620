import { PATH_WORDS } from "./facet-spellings.mjs";

const tokens = (text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Writes and reads the address of a state: `{shelf, filters, sort, page}`. */
export function facetAddresses({ dice, names, end }, { root, shelves, options, spelling }) {
  const [word, sortKey, pageKey] = [names.own("filter"), names.own("sort"), names.term("page")];
  const escapes = dice.chance(0.5);
  // Braces and quotes are never left bare in a link.
  const encode = (text) => (escapes || text.includes("{") ? encodeURIComponent(text) : text);
  const slash = end === "/" && !spelling.parameters ? "/" : "";
  const separator = spelling.separator ?? "&";
  const routeName = `${root.slice(1)}/category`;
  const byValue = new Map(options.map((option) => [option.value, option]));
  const pathWords = new Set([...PATH_WORDS, ...options.flatMap(({ key, value }) => [key, value])]);

  function write({ shelf, filters = [], sort, page = 1 }) {
    const written = filters.length ? spelling.write(filters, word) : [];
    const query = [
      ...(spelling.routed ? [`route=${routeName}`, `path=${shelf.id}`] : []),
      ...(spelling.inPath ? [] : written.map((pair) => pair.map(encode).join("="))),
      ...(sort ? [`${sortKey}=${sort}`] : []),
      ...(page > 1 ? [`${pageKey}=${page}`] : []),
    ].join(separator);
    const path = spelling.routed ? "/index.php" : `${root}/${shelf.name}${spelling.inPath ? written : ""}${slash}`;
    return query ? `${path}?${query}` : path;
  }

  function shelfAndTail(at) {
    if (spelling.routed) {
      const routed = at.path === "/index.php" && at.query.get("route") === routeName;
      return [routed && shelves.find(({ id }) => id === at.query.get("path")), []];
    }
    if (!at.path.startsWith(`${root}/`)) return [];
    const [name, ...tail] = tokens(at.path.slice(root.length));
    return [shelves.find((shelf) => shelf.name === name), tail];
  }

  // No two options share a value, so one reader serves every spelling.
  function read(at) {
    const [shelf, tail] = shelfAndTail(at);
    if (!shelf || !tail.every((token) => spelling.inPath && pathWords.has(token))) return undefined;
    const said = spelling.inPath ? tail : at.pairs.flatMap(([key, value]) => (key === pageKey ? [] : tokens(value)));
    const filters = [...new Set(said)].flatMap((token) => byValue.get(token) ?? []);
    return { shelf, filters, sort: at.query.get(sortKey), page: Number(at.query.get(pageKey) ?? 1) };
  }

  function cure() {
    if (spelling.inPath) return [`Disallow: ${root}/*${spelling.parameters ? ";" : `/${slash && "*/"}`}`];
    const keys = new Set(options.map((option) => encode(spelling.write([option], word)[0][0])));
    const scope = spelling.routed ? `/index.php?route=${routeName}` : `${root}/`;
    return [...keys].flatMap((key) => ["?", separator].map((before) => `Disallow: ${scope}*${before}${key}=`));
  }

  return { write, read, cure: cure() };
}
