// Each file in apps/ is an application: its source, a line `=== PAGE address`, and the HTML of that page.
// `«name»` stands before a link in the HTML, and before the code that makes it. A name with no code must get no line.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sourceOf } from "../../src/source/source-of.js";
import { checkoutOf } from "./folder.js";

const APPS = join(import.meta.dirname, "apps");
const unmarked = (text) => text.replace(/«[^»]*»/g, "");

describe.each(readdirSync(APPS))("%s", (app) => {
  const sections = readFileSync(join(APPS, app), "utf8")
    .split(/^=== /m)
    .slice(1)
    .map((section) => [section.slice(0, section.indexOf("\n")), section.slice(section.indexOf("\n") + 1)]);
  const files = sections.filter(([name]) => !name.startsWith("PAGE "));
  const checkout = checkoutOf(Object.fromEntries(files.map(([path, text]) => [path, unmarked(text)])));
  const placeOf = (mark) => {
    const [file, text] = files.find(([, text]) => text.includes(mark)) ?? [];
    return { file, line: text?.slice(0, text.indexOf(mark)).split("\n").length };
  };

  for (const [heading, html] of sections.filter(([name]) => name.startsWith("PAGE "))) {
    const address = heading.slice("PAGE ".length);
    for (const [, mark, href, content] of html.matchAll(/(«[^»]*»)<a [^>]*?href="([^"]*)"[^>]*>(.*?)<\/a>/gs)) {
      test(`${address} ${mark}`, async () => {
        const url = new URL(href.replaceAll("&amp;", "&"), `http://localhost${address}`);
        const source = await sourceOf(checkout, {
          templates: [url.pathname],
          keys: [...url.searchParams.keys()],
          linkingPage: { address, template: address.split("?")[0], html: unmarked(html) },
          linkAddress: url.pathname + url.search,
          linkText: content.replace(/<[^>]*>/g, ""),
        });
        expect({ file: source?.file, line: source?.line }).toEqual(placeOf(mark));
      });
    }
  }
});
