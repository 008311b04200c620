import { pathParameter, queryKey } from "../../generator/site/carriers.mjs";
import { Dice, times } from "../../generator/site/dice.mjs";
import { link, paragraph, SIGN_IN_FORM } from "../../generator/site/markup.mjs";
import { SCRIPTS, Writer } from "../../generator/site/prose.mjs";
import { anyPath } from "./patterns.mjs";

export const session = {
  on: "site",
  containments: [],
  design({ dice }) {
    const key = SCRIPTS.latin.word(dice, 3);
    const [spelling, { add, find }] = dice.entry({
      "?PHPSESSID": queryKey("PHPSESSID"),
      [`?${key}`]: queryKey(key),
      ";jsessionid": pathParameter("jsessionid"),
    });
    const sticky = dice.chance(0.5);
    const carrier = {
      peel: (address) => address.replace(find, ""),
      stamper(asked, whim) {
        const id = (sticky && find.exec(asked)?.slice(1).join("")) || whim.token(32);
        return (address) => add(address, id);
      },
    };
    return {
      spelling: `${spelling}, ${sticky ? "sticky" : "fresh each response"}`,
      install: () => ({ session: carrier }),
    };
  },
};

/** The sign-in link remembers the current page, even when that is the sign-in page. */
export const returnUrl = {
  on: "site",
  containments: ["robots", "nofollow"],
  design({ dice, names }) {
    const door = `/${names.own("login")}`;
    const key = dice.pick(["next", "ReturnUrl", "back", names.word()]);
    const install = ({ bait }) => ({
      onEveryPage: ({ prefix, address }) =>
        bait(`${door}?${key}=${encodeURIComponent(prefix + address)}`, door.slice(1)),
      page: ({ path, writer }) =>
        path === door && (() => ({ title: door.slice(1), body: paragraph(writer.text(door, 15)) + SIGN_IN_FORM })),
    });
    return { spelling: `${door}?${key}=`, closedBy: () => anyPath(door), install };
  },
};

const DOORS = {
  slug: (dice) => times(3, () => SCRIPTS.latin.word(dice, 3)).join("-"),
  folders: (dice) => times(dice.between(2, 3), () => SCRIPTS.latin.word(dice, 3)).join("/"),
  hex: (dice) => dice.token(16),
};

/** Generated pages on another subject, each with links to more. */
export const maze = {
  on: "site",
  containments: ["robots", "nofollow"],
  design({ dice, names, script }) {
    const root = `/${names.word()}/`;
    const [shape, door] = dice.entry(DOORS);
    const [exits, bare, fromItems] = [dice.between(3, 6), dice.chance(0.5), dice.chance(0.5)];
    function install({ bait }) {
      const babble = new Writer(`babble ${root}`, script);
      const exit = (key, write) => write(root + door(new Dice(root + key)), babble.title(key));
      const passage = (key) => paragraph(`${babble.text(key, 25)} ${exit(key, link)}`);
      const room = (path) => ({
        title: babble.title(path),
        bare,
        body: times(exits, (index) => passage(path + index)).join(""),
      });
      return {
        onItem: (item) => (fromItems && item.isOneIn(10) ? exit(item.href, bait) : ""),
        onEveryPage: () => (fromItems ? "" : exit("first", bait)),
        page: ({ path }) => path.startsWith(root) && (() => room(path)),
      };
    }
    return {
      spelling: `${root}{${shape}}, entered from ${fromItems ? "one item in 10" : "every page"}`,
      closedBy: () => anyPath(root),
      install,
    };
  },
};
