import fc from "fast-check";
import { Tokenizer } from "htmlparser2";
import { expect, test } from "vitest";
import { FastTokenizer } from "../../src/page/tokenizer.js";

const PIECES = ["<a ", "href=", '"', "'", ">", "<", "</a>", "<script>", "</script>", "<!--", "-->", "text é", " "];

function eventsOf(Kind, chunks) {
  const events = [];
  const callbacks = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...places) =>
          events.push([name, ...places]),
    },
  );
  const tokenizer = new Kind({ decodeEntities: false }, callbacks);
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return events;
}

test("any markup, in any chunks, gives the events that the library gives", () => {
  const chunk = fc.array(fc.constantFrom(...PIECES), { maxLength: 20 }).map((pieces) => pieces.join(""));
  const isSame = (chunks) => void expect(eventsOf(FastTokenizer, chunks)).toEqual(eventsOf(Tokenizer, chunks));
  fc.assert(fc.property(fc.array(chunk, { maxLength: 3 }), isSame), { seed: 7, numRuns: 300 });
});

test("the library still has the method that is replaced", () => {
  expect(Tokenizer.prototype).toHaveProperty("fastForwardTo");
});
