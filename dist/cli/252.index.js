export const id = 252;
export const ids = [252,813];
export const modules = {

/***/ 65252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runDemo: () => (/* binding */ runDemo)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/gate/baseline-file.ts + 2 modules
var baseline_file = __webpack_require__(33022);
// EXTERNAL MODULE: ./src/options/parse.ts + 1 modules
var parse = __webpack_require__(73485);
// EXTERNAL MODULE: ./src/scan.ts + 72 modules
var scan = __webpack_require__(74061);
// EXTERNAL MODULE: ./src/demo/shop.ts + 2 modules
var demo_shop = __webpack_require__(98813);
;// CONCATENATED MODULE: ./src/demo/shop-scan.ts







/** The shop's repository, as the demo tells it: a baseline is committed, and accepts nothing. */
const DEMO_SETTING = { baseline: { path: ".github/crawl-traps.json", exists: true } };
/** Scans the shop with or without its filters, against an empty baseline of its own. */
async function scanShop(filters, onProgress) {
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), "crawl-trap-gate-demo-"));
    const shop = await (0,demo_shop.serveShop)({ filters });
    try {
        const baseline = (0,external_node_path_.join)(folder, "crawl-traps.json");
        await (0,baseline_file/* saveBaseline */.XY)(baseline, { version: 1, traps: [], decoys: [] });
        const options = (0,parse/* scanOptionsFrom */.K)({ start_url: shop.origin, delay_ms: 0, wait_seconds: 0, baseline });
        return (await (0,scan/* scan */.S)(options, { onProgress })).report;
    }
    finally {
        await shop.close();
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}

// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(13648);
// EXTERNAL MODULE: ./src/report/terminal.ts
var terminal = __webpack_require__(87496);
// EXTERNAL MODULE: ./src/report/terminal-text.ts
var terminal_text = __webpack_require__(24890);
// EXTERNAL MODULE: ./src/cli/progress.ts + 1 modules
var cli_progress = __webpack_require__(15189);
;// CONCATENATED MODULE: ./src/cli/demo.ts





/** Scans a shop before and after a change that adds filters. The failing verdict is the point, so it exits 0. */
async function runDemo() {
    const { stdout, env } = process;
    const screen = (0,cli_progress/* screenOf */.S)(stdout, env);
    const heading = (text) => stdout.write(`${(0,terminal_text/* paint */.n)(text, ["bold"], screen.colour)}\n\n`);
    const step = async (title, filters) => {
        heading(title);
        // The scan takes a moment, so progress is worth showing only where it can be wiped away.
        const progress = process.stderr.isTTY ? (0,cli_progress/* progressDisplay */.m)(process.stderr, env) : undefined;
        const report = await scanShop(filters, progress?.onProgress).finally(() => progress?.done());
        stdout.write(`${(0,terminal/* terminalVerdict */.U)(report, DEMO_SETTING, screen).join("\n")}\n\n`);
        return report;
    };
    const before = await step("1. A small shop, served on this machine, as it is on the main branch", false);
    const after = await step("2. A pull request adds filters for brand, color, size and material", true);
    if (before.error || after.error)
        return 2;
    heading("3. The comment that the pull request gets");
    stdout.write(`${(0,markdown/* renderMarkdown */.G)(after, DEMO_SETTING)}\n`);
    stdout.write("To check a site of your own: crawl-trap-gate https://your-preview.example\n");
    return 0;
}


/***/ }),

/***/ 98813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveShop: () => (/* binding */ serveShop)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(37067);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/demo/catalogue.ts
// The demo shop's stock, made up from word lists so that every run sees the same shop.

const FACETS = {
    brand: ["Alder", "Brackwater", "Corrie", "Dunlin", "Eastfell", "Foxglove"],
    color: ["Red", "Navy", "Moss", "Ochre", "Slate", "Cream", "Black"],
    size: ["XS", "S", "M", "L", "XL"],
    material: ["Wool", "Cotton", "Linen", "Fleece"],
};
/** By the name in the URL, with the word for one of its products. */
const CATEGORIES = new Map([
    ["hats", "hat"],
    ["jackets", "jacket"],
    ["shirts", "shirt"],
    ["sweaters", "sweater"],
    ["trousers", "trousers"],
    ["shorts", "shorts"],
    ["socks", "socks"],
    ["gloves", "gloves"],
    ["scarves", "scarf"],
    ["vests", "vest"],
    ["ponchos", "poncho"],
    ["slippers", "slippers"],
]);
const RANGES = `Harbour Summit Meadow Tarn Estuary Ridge Orchard Heath Canyon Glacier Prairie Fjord Thicket Lagoon
  Pasture Crag Delta Grove Tundra Cove Bracken Shingle Ravine Moor Spinney Headland Brook Dune Copse Inlet`.split(/\s+/);
/** A description takes one choice from each part of each sentence. */
const SENTENCES = [
    [
        "Cut for|Designed around|First sewn for|Tested on|Made with an eye to|Our answer to",
        "wet commutes|long ferry crossings|frosty allotments|windy ridge walks|slow market mornings|late campfires|cycling tours",
        "in early spring.|through the winter.|far from shelter.|along the coast.|above the tree line.|in changeable weather.",
    ],
    [
        "The seams|The edges|The hems|The panels|The linings",
        "are stitched twice|are bound by hand|lie flat|are taped inside|are reinforced with twill|are finished in ribbing",
        "so nothing rubs.|to outlast the cloth.|and hold their shape.|against draughts.|for easy mending.|without adding weight.",
    ],
    [
        "It packs|It folds|It rolls|It tucks",
        "into a pannier|under a seat|beside a flask|into a side pocket|around a camera|behind a map case",
        "and comes out uncreased.|with room to spare.|until the rain starts.|and dries overnight.|for the journey home.",
    ],
    [
        "Wash it cool|Rinse it by hand|Air it outdoors|Brush it down|Sponge it clean",
        "after a muddy week|once a season|before storing|when it needs it|after salt spray",
        "and it softens with age.|to keep the dye bright.|and skip the iron.|then dry it flat.|and it will last years.",
    ],
];
function pick(choices, seed) {
    return choices[(0,external_node_crypto_.createHash)("sha256").update(seed).digest().readUInt32BE() % choices.length];
}
function product(category, noun, range) {
    const name = `${range} ${noun}`;
    const trait = (facet) => pick(FACETS[facet], name + facet);
    const parts = SENTENCES.flat().map((choices) => pick(choices.split("|"), name + choices));
    return {
        slug: name.toLowerCase().replace(" ", "-"),
        name,
        category,
        price: pick([18, 24, 32, 39, 45, 58, 64, 79, 95, 120], name),
        traits: { brand: trait("brand"), color: trait("color"), size: trait("size"), material: trait("material") },
        description: parts.join(" "),
    };
}
function stock() {
    return [...CATEGORIES].flatMap(([category, noun]) => RANGES.map((range) => product(category, noun, range)));
}

;// CONCATENATED MODULE: ./src/demo/pages.ts

const PAGE_SIZE = 12;
const FEATURED = 6;
const FACET_NAMES = Object.keys(FACETS);
const COMPANY_PAGES = new Map([
    [
        "about",
        "We began with one loom in a boat shed, and still make small batches of clothes for people who are out in all weathers. Each range is named for the ground where we tried it.",
    ],
    [
        "delivery",
        "Orders placed before noon leave the workshop on the same day. Parcels travel in paper, arrive within three working days, and cost nothing to send above fifty pounds.",
    ],
    [
        "returns",
        "If something does not fit, send it back unworn within sixty days for an exchange or a refund. We mend torn seams and lost buttons free for as long as you own the garment.",
    ],
    [
        "contact",
        "The workshop is open on weekdays from nine until five. Come in to be measured, to collect a repair, or to ask which cloth suits the trip that you have in mind.",
    ],
]);
/** The page at a URL, or undefined where there is none. Nothing from the request is echoed. */
function pageAt(url, products, filters) {
    if (url.pathname === "/")
        return home(products);
    const [, section = "", name, ...deeper] = url.pathname.split("/");
    if (name === undefined) {
        const text = COMPANY_PAGES.get(section);
        return text && layout(capitalised(section), `<p>${text}</p>`);
    }
    if (deeper.length > 0)
        return undefined;
    if (section === "shop" && CATEGORIES.has(name))
        return listing(name, url.searchParams, products, filters);
    const product = section === "products" && products.find(({ slug }) => slug === name);
    return product ? productPage(product) : undefined;
}
function capitalised(word) {
    return word.charAt(0).toUpperCase() + word.slice(1);
}
function pages_link(path, text, query = new URLSearchParams()) {
    const search = query.size > 0 ? `?${query.toString().replaceAll("&", "&amp;")}` : "";
    return `<a href="${path}${search}">${text}</a>`;
}
function list(items) {
    return `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>`;
}
function layout(title, content) {
    const categories = [...CATEGORIES.keys()].map((name) => pages_link(`/shop/${name}`, capitalised(name)));
    const company = [...COMPANY_PAGES.keys()].map((name) => pages_link(`/${name}`, capitalised(name)));
    return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>${title} | Demo Outfitters</title></head>
<body>
<header>${pages_link("/", "Demo Outfitters")}<nav>${list(categories)}</nav></header>
<main><h1>${title}</h1>${content}</main>
<footer>${list(company)}</footer>
</body>
</html>`;
}
function shelf(products) {
    return list(products.map(({ slug, name, price }) => `${pages_link(`/products/${slug}`, name)} £${price}`));
}
function home(products) {
    const featured = products.filter((_, index) => index % Math.ceil(products.length / FEATURED + 1) === 0);
    return layout("Clothes for all weathers", `<p>New from the workshop this season.</p>${shelf(featured)}`);
}
function productPage({ name, category, price, traits, description }) {
    const facts = FACET_NAMES.map((facet) => `${capitalised(facet)}: ${traits[facet]}`);
    const back = pages_link(`/shop/${category}`, `All ${category}`);
    return layout(name, `<p>£${price}</p><p>${description}</p>${list(facts)}<p>${back}</p>`);
}
function listing(category, query, products, filters) {
    const path = `/shop/${category}`;
    const chosen = filters ? choicesIn(query) : new URLSearchParams();
    const matching = products.filter((product) => product.category === category &&
        [...chosen].every(([facet, value]) => product.traits[facet].toLowerCase() === value));
    const pages = Math.max(1, Math.ceil(matching.length / PAGE_SIZE));
    const page = Number(query.get("page") ?? 1);
    if (!Number.isInteger(page) || page < 1 || page > pages)
        return undefined;
    const shown = matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
    const content = [
        filters ? filterMenu(path, chosen) : "",
        shown.length > 0 ? shelf(shown) : "<p>Nothing matches these filters.</p>",
        pages > 1 ? pager(path, chosen, pages) : "",
    ];
    return layout(capitalised(category) + (page > 1 ? `, page ${page}` : ""), content.join(""));
}
/** The filters that the query sets to one of their options, in the order of the menu. */
function choicesIn(query) {
    const chosen = new URLSearchParams();
    for (const facet of FACET_NAMES) {
        const option = FACETS[facet].find((name) => name.toLowerCase() === query.get(facet));
        if (option)
            chosen.set(facet, option.toLowerCase());
    }
    return chosen;
}
/** The trap: each link keeps the other filters, so every combination gets a URL of its own. */
function filterMenu(path, chosen) {
    const menus = FACET_NAMES.map((facet) => {
        const options = FACETS[facet].map((option) => {
            const query = new URLSearchParams(chosen);
            query.set(facet, option.toLowerCase());
            return pages_link(path, option, choicesIn(query));
        });
        return `<h2>${capitalised(facet)}</h2>${list(options)}`;
    });
    return `<aside>${menus.join("")}</aside>`;
}
function pager(path, chosen, pages) {
    const links = Array.from({ length: pages }, (_, index) => {
        const query = new URLSearchParams(chosen);
        if (index > 0)
            query.set("page", String(index + 1));
        return pages_link(path, `Page ${index + 1}`, query);
    });
    return `<nav aria-label="Pages">${list(links)}</nav>`;
}

;// CONCATENATED MODULE: ./src/demo/shop.ts




const HOST = "127.0.0.1";
const ROBOTS = "User-agent: *\nDisallow: /checkout/\n";
/** A small shop on loopback. With `filters`, its listings link to every combination of four filters. */
async function serveShop({ filters, port = 0 }) {
    const products = stock();
    const server = (0,external_node_http_.createServer)((request, response) => {
        const send = (status, type, body) => response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
        const target = `http://${HOST}${request.url}`;
        if (request.url === "/robots.txt")
            return send(200, "text/plain", ROBOTS);
        const page = URL.canParse(target) && pageAt(new URL(target), products, filters);
        return page ? send(200, "text/html", page) : send(404, "text/plain", "Not found\n");
    });
    await (0,external_node_events_.once)(server.listen(port, HOST), "listening");
    return {
        origin: `http://${HOST}:${server.address().port}`,
        async close() {
            const closed = (0,external_node_events_.once)(server.close(), "close");
            server.closeAllConnections();
            await closed;
        },
    };
}


/***/ })

};
