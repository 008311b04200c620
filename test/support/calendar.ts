import { link } from "./small-site.js";

/** A month of an endless calendar at `path`, chosen by `?month=`. */
export function month({ pathname, searchParams }) {
  const [year, number] = (searchParams.get("month") ?? "2024-10").split("-").map(Number);
  const at = (step) => new Date(Date.UTC(year, number - 1 + step)).toISOString().slice(0, 7);
  return `<h1>${at(0)}</h1>${link(`${pathname}?month=${at(-1)}`, "Back")} ${link(`${pathname}?month=${at(1)}`, "On")}`;
}
