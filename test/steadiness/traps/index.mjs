import { agendaCalendar, itemCalendar } from "./calendars.mjs";
import { actions, cart, loop, tracking } from "./on-items.mjs";
import { filters, paging, sort } from "./on-listings.mjs";
import { maze, returnUrl, session } from "./site-wide.mjs";

/**
 * A trap stands `on` the listings or the items of one section, or on the site, and names the `containments` that suit
 * it. Its `design(code)` gives its `spelling`, the robots.txt patterns that close it (`closedBy(section)`), and
 * `install({ trap, section, data, bait })`, which returns some of:
 *
 *   control                  what it adds to a listing; listing.mjs describes it
 *   onItem(item, visit)      markup for each item of its section
 *   onAgenda(visit)          markup for the list of events
 *   onEveryPage(visit)       markup for every page
 *   ofItem(item, visit)      how to render a wasted URL at or under an item's address, if the visit is to one
 *   page(visit)              the same for any other wasted URL
 *   session                  how an id is taken off a request and put on every link
 */
export const TRAPS = {
  filters,
  sort,
  paging,
  "item calendar": itemCalendar,
  tracking,
  actions,
  cart,
  loop,
  calendar: agendaCalendar,
  session,
  "return URL": returnUrl,
  maze,
};
