import type { Request } from "./transport.js";

/** How one URL is asked for. */
export interface Errand {
  limit: Request["limit"];
  headers?: Record<string, string>;
  /** Outside `max_pages`, as robots.txt is. */
  free?: boolean;
  /** No retry, for a caller that will ask again anyway. */
  once?: boolean;
}
