import { clip, codeBlock } from "../escape.js";
import { coverageTitle, routeState, routesIn } from "../messages/coverage.js";
import { code, figure, phrase } from "../messages/phrase.js";
import type { Report, ReportContext } from "../report.js";
import { details, paragraphs, table } from "./text.js";

/** Routes that were not read come first, so a cut loses none of those. */
const MOST_ROUTES = 30;
const LONGEST_COMMAND = 2000;

export function markdownCoverage(report: Report, { command }: ReportContext): string {
  const [title, routes] = [coverageTitle(report), routesIn(report)];
  if (!title) return "";
  const rows = routes
    .slice(0, MOST_ROUTES)
    .map((route) => [
      code(route.template),
      phrase`${figure(route.urls_seen)}`,
      phrase`${figure(route.pages_read)}`,
      routeState(route),
    ]);
  const rest = routes.length - rows.length;
  return details(
    title,
    table(["Route", "URLs seen", "Pages read", "State"], rows),
    rest > 0 && `The JSON and HTML reports list ${figure(rest)} more.`,
    command && paragraphs("To repeat this scan:", codeBlock([clip(command, LONGEST_COMMAND)], "sh")),
  );
}
