// At its cheapest: nothing stored on disk, no log, and no slow start.
import { CheerioCrawler, Configuration, LogLevel, log } from "@crawlee/cheerio";
import { CONCURRENCY, isPage, START } from "./task.mjs";

log.setLevel(LogLevel.OFF);
const crawler = new CheerioCrawler(
  {
    minConcurrency: CONCURRENCY,
    maxConcurrency: CONCURRENCY,
    useSessionPool: false,
    persistCookiesPerSession: false,
    async requestHandler({ enqueueLinks }) {
      await enqueueLinks({ strategy: "same-origin", transformRequestFunction: (next) => isPage(next.url) && next });
    },
  },
  new Configuration({ persistStorage: false }),
);
await crawler.run([START]);
