import { archive } from "./archive.mjs";
import { articles, longPagination } from "./articles.mjs";
import { boundedCalendar } from "./bounded-calendar.mjs";
import { catalogue } from "./catalogue.mjs";
import { categoryTree } from "./category-tree.mjs";
import { chain } from "./chain.mjs";
import { forum } from "./forum.mjs";
import { glossary } from "./glossary.mjs";
import { manual } from "./manual.mjs";
import { offTopic } from "./off-topic.mjs";
import { tags } from "./tags.mjs";
import { threeKeys } from "./three-keys.mjs";
import { translations } from "./translations.mjs";
import { versions } from "./versions.mjs";

/**
 * Real content, never a trap. Each kind publishes its pages and returns its `spelling` and `entrance`, and perhaps
 * `items` for the sidebar, and `harmless(at)` for URLs that are neither a trap nor a loss if blocked.
 */
export const CONTENT = {
  archive,
  articles,
  "bounded-calendar": boundedCalendar,
  catalogue,
  "category-tree": categoryTree,
  chain,
  forum,
  glossary,
  "long-pagination": longPagination,
  manual,
  "off-topic": offTopic,
  tags,
  "three-keys": threeKeys,
  translations,
  versions,
};
