import { LinkChecker } from "linkinator";
import { CONCURRENCY, isPage, START } from "./task.mjs";

// Left to itself it would check links to other sites, and every asset.
const linksToSkip = async (url) => !isPage(url);
await new LinkChecker().check({ path: START, recurse: true, concurrency: CONCURRENCY, linksToSkip });
