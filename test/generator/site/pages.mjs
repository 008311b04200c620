import { locate, onTheWire } from "./address.mjs";

/** The pages of a site that can be listed in advance. Each is rendered only when asked for. */
export class Pages {
  /** The addresses of real content, which no fix may lose. */
  real = new Set();
  #paths = new Map();

  publish(address, render) {
    this.real.add(onTheWire(address));
    this.serve(address, render);
  }

  /** A page that is not real content. `owner` lets a mechanism recognise it later. */
  serve(address, render, owner) {
    const at = locate(address);
    if (!this.#paths.has(at.path)) this.#paths.set(at.path, { keys: new Set(), entries: new Map() });
    const path = this.#paths.get(at.path);
    for (const key of at.query.keys()) path.keys.add(key);
    path.entries.set(selection(at, path.keys), { address, render, owner });
  }

  find(at) {
    const path = this.#paths.get(at.path);
    return path?.entries.get(selection(at, path.keys));
  }
}

/** Keys that a path does not know are ignored, as real servers ignore them. */
const selection = (at, keys) =>
  [...at.query]
    .filter(([key]) => keys.has(key))
    .sort()
    .join("&");
