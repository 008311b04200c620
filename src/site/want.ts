import type { Place } from "./place.js";

/** A request that a detector or the frontier asks for. */
export interface Want {
  place: Place;
  /** A second fetch of a page that is already known. */
  again?: boolean;
}
