import { times } from "../site/dice.mjs";
import { publishItem } from "../site/listing.mjs";
import { bullets, linkList, teaser } from "../site/markup.mjs";

const ADDRESSES = {
  "nested folders": (root, trail, end) => [root, ...trail.map((step) => step.name)].join("/") + end,
  "OpenCart path key": (root, trail) =>
    `/index.php?route=${root.slice(1)}/list&path=${trail.map((step) => step.id).join("_") || 0}`,
};

/** Each step narrows the listing, as a facet does, but there is one way to each node. */
export function categoryTree(draft) {
  const { dice, names, pages, writer, end } = draft;
  const [root, folder] = [`/${names.own("category")}`, `/${names.own("product")}`];
  const [spelling, address] = dice.entry(ADDRESSES);
  let lastId = 17;

  function grow(trail, ancestors) {
    const href = address(root, trail, end);
    const node = { href, title: writer.title(href) };
    const children = times(trail.length < 3 ? dice.between(3, 6) : 0, () =>
      grow([...trail, { name: names.word(), id: ++lastId }], [...ancestors, node]),
    );
    node.items = children.length
      ? children.flatMap((child) => child.items.slice(0, 2))
      : times(dice.between(2, 5), () => publishItem(draft, `${folder}/${names.slug()}${end}`, { words: 70 }));
    const body = () => linkList(ancestors) + linkList(children) + bullets(node.items.map(teaser));
    pages.publish(href, () => ({ title: node.title, body: body() }));
    return node;
  }

  const entrance = grow([], []);
  return { spelling, entrance, items: entrance.items };
}
