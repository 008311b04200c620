import { locate } from "./address.mjs";

const FIELD = /\{(\w+)\}/g;
// Fixed widths let fields touch, as in 20261231.
const SHAPES = { y: "\\d{4}", mm: "\\d\\d", dd: "\\d\\d", ww: "\\d\\d", m: "\\d\\d?", d: "\\d\\d?", n: "-?\\d+" };

function expression(pattern) {
  const literal = pattern.replace(/[.*+?^$()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replace(FIELD, (_, name) => `(?<${name}>${SHAPES[name] ?? "[^/]+"})`)}$`);
}

/** A pattern such as `/events/{y}?month={m}`. Like a real router, it ignores key order and unknown keys. */
export function route(pattern) {
  const { path, pairs } = locate(pattern);
  const pathExpression = expression(path);
  const values = pairs.map(([key, value]) => [key, expression(value)]);
  return {
    write: (fields) => pattern.replace(FIELD, (_, name) => fields[name]),
    rule: `Disallow: ${pattern.replace(FIELD, "*").replace(/\*+/g, "*")}`,
    read(at) {
      const start = pathExpression.exec(at.path);
      if (!start) return undefined;
      const rest = values.map(([key, value]) => at.query.has(key) && value.exec(at.query.get(key)));
      return rest.every(Boolean) ? Object.assign({}, start.groups, ...rest.map((match) => match.groups)) : undefined;
    },
  };
}
