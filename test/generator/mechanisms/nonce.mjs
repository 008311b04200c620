import { paragraph } from "../site/markup.mjs";
import { route } from "../site/route.mjs";

const PLACES = {
  "WordPress nonce": () => "?_wpnonce={token}",
  key: (word) => `?${word}={token}`,
  segment: () => "/{token}",
};

/** One link on every page, to one unchanging page, under a new value each time. */
export const nonce = {
  family: "tokens",
  types: ["SESSION_OR_TRACKING", "GENERIC_PARAM_EXPLOSION"],
  containments: ["robots", "nofollow"],
  build({ dice, names, writer, pages, whim, bait }) {
    const path = `/${names.word()}`;
    const [place, tail] = dice.entry(PLACES);
    const stamped = route(path + tail(names.word()));
    let clock = Date.UTC(2026, 11, 15);
    const tick = () => {
      clock += whim.between(1, 40);
      return clock;
    };
    const [shape, mint] = dice.entry({
      hex: () => whim.token(10),
      uuid: () => whim.uuid(),
      timestamp: tick,
      "random fraction": () => whim.fraction().toFixed(12),
    });
    const page = { title: writer.title(path), body: paragraph(writer.text(path, 70)) };
    pages.serve(path, () => page);
    return {
      spelling: `${place}, ${shape}`,
      endless: true,
      cure: [stamped.rule],
      owns: (at) => Boolean(stamped.read(at)),
      chrome: () => bait(stamped.write({ token: mint() }), page.title),
      page: (at) => stamped.read(at) && page,
    };
  },
};
