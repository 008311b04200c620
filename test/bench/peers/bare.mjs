// The practical limit: fetch, tokenize, follow links, and learn nothing.
import { Parser } from "htmlparser2";
import { request } from "undici";
import { CONCURRENCY, isPage, START } from "./task.mjs";

const seen = new Set([START]);
const waiting = seen.values();
let [started, inFlight] = [0, 0];

async function visit(url) {
  const { body } = await request(url);
  const parser = new Parser({
    onopentag(name, { href }) {
      if (name !== "a" || !href || href.startsWith("#")) return;
      const target = URL.parse(href.split("#", 1)[0], url)?.href;
      if (target && isPage(target)) seen.add(target);
    },
  });
  parser.end(await body.text());
  inFlight--;
  fill();
}

function fill() {
  for (; inFlight < CONCURRENCY && started < seen.size; started++, inFlight++) visit(waiting.next().value);
}

fill();
