// A reference matcher for RFC 9309, kept apart from the product's so that they cannot share a mistake.
import { onTheWire } from "../site/address.mjs";

function matches({ pieces, anchored }, address) {
  if (!address.startsWith(pieces[0])) return false;
  let position = pieces[0].length;
  for (const piece of pieces.slice(1)) {
    const found = address.indexOf(piece, position);
    if (found < 0) return false;
    position = found + piece.length;
  }
  return !anchored || (pieces.length > 1 ? address.endsWith(pieces.at(-1)) : position === address.length);
}

/** Whether these lines of one group leave an address open. The longest pattern decides, and Allow takes a tie. */
export function robotsAllows(lines) {
  const rules = [];
  for (const line of lines) {
    const [directive, ...rest] = line.split("#")[0].split(":");
    const verb = directive.trim().toLowerCase();
    const pattern = onTheWire(rest.join(":").trim());
    if (!pattern || !["allow", "disallow"].includes(verb)) continue;
    const allows = verb === "allow";
    const pieces = pattern.replace(/\$$/, "").split("*");
    rules.push({ allows, pieces, anchored: pattern.endsWith("$"), weight: pattern.length * 2 + Number(allows) });
  }
  rules.sort((a, b) => b.weight - a.weight);
  return (address) => rules.find((rule) => matches(rule, address))?.allows ?? true;
}
