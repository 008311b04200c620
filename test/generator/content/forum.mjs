import { times } from "../site/dice.mjs";
import { bullets, link, linkList, linkTo, paragraph } from "../site/markup.mjs";

const SOFTWARE = {
  phpBB: {
    board: (root, board) => `${root}/viewforum.php?f=${board}`,
    topic: (root, { board, id }, page) => `${root}/viewtopic.php?f=${board}&t=${id}${page ? `&start=${page * 5}` : ""}`,
  },
  SMF: {
    board: (root, board) => `${root}/index.php?board=${board}.0`,
    topic: (root, { id }, page) => `${root}/index.php?topic=${id}.${page * 5}`,
  },
  XenForo: {
    board: (root, board) => `${root}/forums/${board}/`,
    topic: (root, { id, slug }, page) => `${root}/threads/${slug}.${id}/${page ? `page-${page + 1}` : ""}`,
  },
};

/** Boards, topics and pages of posts: three numbers that vary together, all of it real. */
export function forum({ dice, names, pages, writer }) {
  const root = `/${names.own("forum")}`;
  const [spelling, software] = dice.entry(SOFTWARE);
  const members = times(12, () => names.word());
  const publish = (href, title, body) => {
    pages.publish(href, () => ({ title, body: body() }));
    return { href, title };
  };

  function topic(board, id) {
    const identity = { board, id, slug: names.slug() };
    const hrefs = times(dice.pick([1, 1, 2, 5]), (page) => software.topic(root, identity, page));
    const post = (href, index) => `<b>${members[(id + index) % 12]}</b>${paragraph(writer.text(href + index, 30))}`;
    const pager = () => hrefs.map((href, page) => link(href, page + 1)).join(" ");
    const body = (href) => () => bullets(times(5, (index) => post(href, index))) + pager();
    return hrefs.map((href) => publish(href, writer.title(hrefs[0]), body(href)))[0];
  }

  const boards = times(dice.between(4, 8), (index) => {
    const topics = times(dice.between(15, 35), (number) => topic(index + 1, 100 + number * 8 + index));
    const href = software.board(root, index + 1);
    return publish(href, writer.title(href), () => bullets(topics.map(linkTo)));
  });
  return { spelling, entrance: publish(`${root}/`, writer.title(root), () => linkList(boards)) };
}
