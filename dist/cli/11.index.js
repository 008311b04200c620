export const id = 11;
export const ids = [11];
export const modules = {

/***/ 99011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Renderer: () => (/* binding */ Renderer)
});

// EXTERNAL MODULE: ./node_modules/p-queue/dist/index.js + 4 modules
var dist = __webpack_require__(19052);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/site/quote.ts
var quote = __webpack_require__(34719);
;// CONCATENATED MODULE: ./src/crawl/chrome.ts




const COMMANDS = ["google-chrome-stable", "google-chrome", "chromium", "chromium-browser", "chrome", "chrome.exe"];
const MAC_APPLICATIONS = ["Google Chrome", "Chromium"].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
const WINDOWS_FOLDERS = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"];
/** What a browser needs to start. The rest of a job's environment holds tokens, and is kept from it. */
const HARMLESS_VARIABLE = /^(PATH|HOME|USER\w*|TMPDIR|TE?MP|TZ|LANG|LC_\w+|XDG_\w+|LD_LIBRARY_PATH|FONTCONFIG_\w+|CHROME_DEVEL_SANDBOX|SYSTEM\w+|WINDIR|\w*APPDATA|PROGRAM.+)$/i;
const FLAGS = [
    // The browser has no network of its own: whatever interception misses, such as a WebSocket, finds no host.
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    "--disable-component-update",
    "--disable-gpu",
    "--block-new-web-contents",
    "--blink-settings=imagesEnabled=false",
];
const REMEDY = "Install one (on Debian, `apt-get install chromium`), or set CHROME_PATH to its executable.";
/** Starts the machine's Chrome or Chromium, headless and cut off from the network. */
async function launchChrome() {
    const executablePath = findChrome();
    const { launch } = await __webpack_require__.e(/* import() */ 56).then(__webpack_require__.bind(__webpack_require__, 8056));
    try {
        return await launch({
            executablePath,
            pipe: true,
            // Chrome refuses to start as root with its sandbox.
            args: process.getuid?.() === 0 ? [...FLAGS, "--no-sandbox"] : FLAGS,
            env: Object.fromEntries(Object.entries(process.env).filter(([name]) => HARMLESS_VARIABLE.test(name))),
            defaultViewport: { width: 1280, height: 2000 },
            downloadBehavior: { policy: "deny" },
            // A signal must end in a partial report, so it is the scan's to handle.
            handleSIGINT: false,
            handleSIGTERM: false,
            handleSIGHUP: false,
        });
    }
    catch (error) {
        const reason = (0,quote/* quote */.h)(error instanceof Error ? error.message : String(error));
        throw new refusal/* Refusal */.P("INVALID_INPUT", `render needs Chrome or Chromium, and ${(0,quote/* quote */.h)(executablePath)} did not start: ${reason}. ${REMEDY}`);
    }
}
function findChrome() {
    const { CHROME_PATH, CHROME_BIN, PATH = "" } = process.env;
    const folders = PATH.split(external_node_path_.delimiter).filter(Boolean);
    const usual = [
        CHROME_BIN ?? "",
        ...COMMANDS.flatMap((command) => folders.map((folder) => (0,external_node_path_.join)(folder, command))),
        ...MAC_APPLICATIONS,
        ...WINDOWS_FOLDERS.flatMap((name) => process.env[name] ?? []).map((folder) => (0,external_node_path_.join)(folder, "Google/Chrome/Application/chrome.exe")),
    ];
    const found = (CHROME_PATH ? [CHROME_PATH] : usual).find((path) => (0,external_node_fs_.existsSync)(path));
    if (found)
        return found;
    const problem = CHROME_PATH ? `CHROME_PATH, ${(0,quote/* quote */.h)(CHROME_PATH)}, names no file` : "none was found";
    throw new refusal/* Refusal */.P("INVALID_INPUT", `render needs Chrome or Chromium, and ${problem}. ${REMEDY}`);
}

// EXTERNAL MODULE: ./src/crawl/compression.ts
var compression = __webpack_require__(6385);
// EXTERNAL MODULE: ./src/crawl/page-body.ts
var page_body = __webpack_require__(56125);
// EXTERNAL MODULE: ./src/crawl/transport.ts + 1 modules
var transport = __webpack_require__(94563);
;// CONCATENATED MODULE: ./src/crawl/resources.ts



/** Development builds ship scripts of several megabytes. */
const MAX_RESOURCE_BYTES = 30 * 2 ** 20;
const MAX_CACHE_BYTES = 100 * 2 ** 20;
const SHARED_TYPES = new Set(["script", "stylesheet"]);
const DATA_TYPES = new Set(["xhr", "fetch"]);
/** The browser's headers that describe itself or its state, and not what the script wants. */
const OWN_HEADER = /^(cookie|host|user-agent|accept-encoding|connection|content-length|sec-.*)$/;
/** `Set-Cookie` is left out, and so is all that describes the bytes on the wire. */
const PASSED_BACK = ["content-type", "location"];
function isData(request) {
    return DATA_TYPES.has(request.resourceType());
}
/** Fetches scripts, styles and data for the browser, through the client. Scripts and styles are fetched once a scan. */
class Resources {
    gateway;
    /** The addresses that were asked of the site. */
    loaded = new Set();
    cache = new Map();
    cachedBytes = 0;
    closedAddress;
    foreignOrigin;
    postedTo;
    failedAddress;
    constructor(gateway) {
        this.gateway = gateway;
    }
    get warnings() {
        const { closedAddress, foreignOrigin, postedTo, failedAddress } = this;
        return [
            closedAddress &&
                `Pages load files that robots.txt or exclude closes, such as ${(0,quote/* quote */.h)(closedAddress)}, and were rendered without them. Allow them if they draw links.`,
            foreignOrigin &&
                `Pages load scripts or data from other sites, such as ${(0,quote/* quote */.h)(foreignOrigin)}, and were rendered without them. If that is this site in production, add it to production_url.`,
            postedTo &&
                `Pages send requests other than GET, such as to ${(0,quote/* quote */.h)(postedTo)}, and were rendered without the answers. Links that depend on them were not seen.`,
            failedAddress &&
                `Pages load files that failed, such as ${(0,quote/* quote */.h)(failedAddress)}, and were rendered without them. Links that depend on them were not seen.`,
        ].flatMap((warning) => warning ?? []);
    }
    /** The address to fetch for a request, if it is one that we make. */
    admit(request) {
        const type = request.resourceType();
        // Routers load ahead every page that is linked, which would be a second, unchecked crawl.
        const speculative = Object.entries(request.headers()).some(([name, value]) => (name.endsWith("purpose") ? value : name).includes("prefetch"));
        if (speculative || !(SHARED_TYPES.has(type) || DATA_TYPES.has(type)))
            return undefined;
        const url = new URL(request.url());
        const address = this.gateway.scope().admit(url);
        if (address === undefined) {
            if (type !== "stylesheet")
                this.foreignOrigin = least(this.foreignOrigin, url.origin);
        }
        else if (request.method() !== "GET") {
            this.postedTo = least(this.postedTo, url.pathname);
        }
        else if (!this.gateway.allows(address)) {
            this.closedAddress = least(this.closedAddress, url.pathname);
        }
        else {
            return address;
        }
        return undefined;
    }
    async load(address, request) {
        const cached = this.cache.get(address);
        if (cached)
            return cached;
        const loading = this.fetch(address, request);
        if (isData(request))
            return loading;
        this.cache.set(address, loading);
        const resource = await loading;
        const size = typeof resource === "object" ? (resource.body?.length ?? 0) : 0;
        if (this.cachedBytes + size > MAX_CACHE_BYTES)
            this.cache.delete(address);
        else
            this.cachedBytes += size;
        return resource;
    }
    async fetch(address, request) {
        this.loaded.add(address);
        const headers = Object.fromEntries(Object.entries(request.headers()).filter(([name]) => !OWN_HEADER.test(name)));
        const url = this.gateway.scope().url(address);
        const answer = await this.gateway.fetch(url, { limit: () => MAX_RESOURCE_BYTES, headers });
        if (!answer)
            return "spent";
        const { bytes } = (0,compression/* bodyOf */.EN)(answer, MAX_RESOURCE_BYTES);
        if (answer.status === 0 || answer.status >= 500 || answer.cut || !bytes) {
            this.failedAddress = least(this.failedAddress, new URL(url).pathname);
            return "denied";
        }
        const passed = PASSED_BACK.map((name) => [name, (0,transport/* headerOf */.rR)(answer, name)]).filter(([, value]) => value);
        // A file named by its production URL is another origin's to the browser.
        return {
            status: answer.status,
            headers: { ...Object.fromEntries(passed), "access-control-allow-origin": "*" },
            body: bytes,
        };
    }
}
/** Keeps one example, the same whatever order the requests came in. */
function least(known, found) {
    return known !== undefined && known < found ? known : found;
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/crawl/tab.ts


/** A page is taken as drawn once it has had no request under way and no change of links for this long. */
const QUIET_MS = 400;
const TICK_MS = 100;
/** A page that never rests, such as one with a carousel, is read as it stands after this. */
const RESTLESS_MS = 3000;
/** A page that polls, or loads without end, must not use up the crawl. */
const MAX_DATA_REQUESTS = 30;
const MAX_FILE_REQUESTS = 500;
const LINKS = "Array.from(document.links, (link) => link.href).join()";
/** The document, followed by its open shadow trees, whose links search crawlers read too. */
const DOCUMENT = `(() => {
  const shadows = (root) => Array.from(root.querySelectorAll("*"), (element) => element.shadowRoot)
    .filter(Boolean).map((shadow) => shadow.innerHTML + shadows(shadow)).join("");
  const inner = shadows(document);
  return document.documentElement.outerHTML.replace(/(<\\/body>\\s*<\\/html>)?$/, (end) => inner + end);
})()`;
/** A browser tab with storage of its own, which draws one page at a time. All its requests are answered by us. */
class Tab {
    context;
    page;
    session;
    visit;
    constructor(context, page, session) {
        this.context = context;
        this.page = page;
        this.session = session;
        // Answering fails when the page has gone meanwhile, and then nobody waits for the answer.
        page.on("request", (request) => this.answer(request).catch(() => { }));
        page.on("dialog", (dialog) => (dialog.type() === "beforeunload" ? dialog.accept() : dialog.dismiss()).catch(() => { }));
    }
    static async open(browser, userAgent) {
        const context = await browser.createBrowserContext({ downloadBehavior: { policy: "deny" } });
        const page = await context.newPage();
        await Promise.all([
            page.setUserAgent({ userAgent }),
            page.setBypassServiceWorker(true),
            page.setRequestInterception(true),
            page.evaluateOnNewDocument("try { if (window === top) sessionStorage.clear(); } catch {}"),
        ]);
        return new Tab(context, page, await page.createCDPSession());
    }
    /** Whether the page waits for us, as it does while its requests queue for their polite turn. */
    get waiting() {
        return (this.visit?.pending ?? 0) > 0;
    }
    async draw(url, html, resources) {
        const visit = { url, html, resources, answers: new Map(), dataRequests: 0, pending: 0, lastActive: 0 };
        this.visit = visit;
        // Not `page.goto`, which waits for a load event that never comes once a script has tried to leave.
        await this.session.send("Page.navigate", { url });
        await this.settle(visit);
        if (visit.spent)
            return "spent";
        // A router that swaps the path has redirected. One that only tidies the query has not.
        const shown = String(await this.evaluate("location.href"));
        if (new URL(shown).pathname !== new URL(url).pathname)
            visit.location ??= shown;
        return visit.location ? { location: visit.location } : { html: String(await this.evaluate(DOCUMENT)) };
    }
    /** Leaves nothing of a page behind, so that what the next one shows does not depend on the order. */
    async wipe() {
        const origin = this.visit && new URL(this.visit.url).origin;
        this.visit = undefined;
        await this.page.goto("about:blank");
        const storageTypes = "cookies,local_storage,indexeddb,cache_storage";
        if (origin)
            await this.session.send("Storage.clearDataForOrigin", { origin, storageTypes });
    }
    async close() {
        this.visit = undefined;
        await this.context.close().catch(() => { });
    }
    async evaluate(expression) {
        const { result, exceptionDetails } = await this.session.send("Runtime.evaluate", {
            expression,
            returnByValue: true,
        });
        if (exceptionDetails)
            throw new Error("The page cannot be read");
        return result.value;
    }
    async settle(visit) {
        let links;
        let changed = performance.now();
        while (!visit.location && !visit.spent) {
            const current = await this.evaluate(`document.readyState === "loading" ? null : ${LINKS}`);
            const now = performance.now();
            if (current === null || visit.pending > 0)
                visit.lastActive = now;
            if (current !== links)
                [links, changed] = [current, now];
            const idle = now - visit.lastActive;
            if (idle >= RESTLESS_MS || Math.min(idle, now - changed) >= QUIET_MS)
                return;
            await (0,promises_.setTimeout)(TICK_MS);
        }
    }
    async answer(request) {
        const { visit } = this;
        if (!visit)
            return request.abort("aborted");
        if (request.isNavigationRequest() && request.frame() === this.page.mainFrame())
            return this.navigate(visit, request);
        if (!/^https?:/.test(request.url()))
            return request.continue();
        const address = visit.resources.admit(request);
        if (address === undefined)
            return request.abort();
        let loading = visit.answers.get(address);
        if (!loading) {
            const greedy = isData(request)
                ? ++visit.dataRequests > MAX_DATA_REQUESTS
                : visit.answers.size >= MAX_FILE_REQUESTS;
            if (greedy)
                return request.abort();
            visit.pending++;
            loading = visit.resources.load(address, request).finally(() => {
                visit.pending--;
                visit.lastActive = performance.now();
            });
            visit.answers.set(address, loading);
        }
        const resource = await loading;
        if (resource === "spent")
            visit.spent = true;
        return typeof resource === "string" ? request.abort() : request.respond(resource);
    }
    navigate(visit, request) {
        const { html } = visit;
        visit.html = undefined;
        visit.lastActive = performance.now();
        if (html !== undefined)
            return request.respond({ contentType: "text/html; charset=utf-8", body: html });
        const target = request.url().split("#")[0];
        if (request.method() === "GET" && target !== new URL(visit.url).href)
            visit.location ??= target;
        // A browser stays where it is on a 204.
        return request.respond({ status: 204 });
    }
}

;// CONCATENATED MODULE: ./src/crawl/renderer.ts






const WATCH_MS = 250;
/** After this a browser that has not closed is killed. */
const CLOSE_MS = 3000;
const RUNS_SCRIPTS = /<script|\sonload\s*=/i;
/** Runs pages' scripts in a browser, which reaches the network only through the client. */
class Renderer {
    browser;
    options;
    gateway;
    resources;
    queue;
    idle = [];
    underWay = new Set();
    constructor(browser, options, gateway) {
        this.browser = browser;
        this.options = options;
        this.gateway = gateway;
        this.resources = new Resources(gateway);
        this.queue = new dist/* default */.Ay({ concurrency: options.concurrency });
    }
    static async launch(options, gateway) {
        return new Renderer(await launchChrome(), options, gateway);
    }
    get warnings() {
        return this.resources.warnings;
    }
    /** The addresses of the scripts, styles and data that pages have loaded. */
    get loaded() {
        return [...this.resources.loaded];
    }
    /** The reply as it stands after its scripts have run. Undefined when the crawl stopped before they had. */
    async render(url, reply) {
        const { html } = reply;
        if (html === undefined || !RUNS_SCRIPTS.test(html))
            return reply;
        const drawing = await new Promise((resolve) => {
            const finish = (result) => {
                this.underWay.delete(finish);
                resolve(result);
            };
            this.underWay.add(finish);
            void this.queue.add(() => this.draw(url, html, finish));
        });
        if (drawing === "spent")
            return undefined;
        if ("problem" in drawing)
            return { status: 0, problem: drawing.problem };
        if ("location" in drawing)
            return { status: 302, location: drawing.location };
        if (drawing.html.length > page_body/* MAX_PAGE_BYTES */.rd)
            return { status: 0, problem: (0,compression/* tooLarge */.g$)(page_body/* MAX_PAGE_BYTES */.rd) };
        return { ...reply, html: drawing.html };
    }
    /** Drops the cached files, which may have been a placeholder's. */
    forget() {
        this.resources = new Resources(this.gateway);
    }
    dropAll() {
        this.queue.clear();
        for (const finish of this.underWay)
            finish("spent");
    }
    async close() {
        this.dropAll();
        const timer = setTimeout(() => this.browser.process()?.kill("SIGKILL"), CLOSE_MS);
        await this.browser.close().catch(() => { });
        clearTimeout(timer);
    }
    /** A tab that hangs or crashes is thrown away, and costs its page alone. */
    async draw(url, html, finish) {
        let tab;
        try {
            tab = this.idle.pop() ?? (await Tab.open(this.browser, this.options.userAgent));
            finish(await this.inTime(tab, tab.draw(url, html, this.resources)));
            await this.inTime(tab, tab.wipe());
            this.idle.push(tab);
        }
        catch (error) {
            const late = `its scripts did not finish within ${this.options.requestTimeoutSeconds} s`;
            finish({ problem: error instanceof Overdue ? late : "the browser could not draw it" });
            await tab?.close();
        }
    }
    /** Time that the page spends waiting for its requests is not held against it: each has a timeout of its own. */
    inTime(tab, work) {
        return new Promise((resolve, reject) => {
            let left = this.options.requestTimeoutSeconds * 1000;
            const watch = setInterval(() => {
                if (!tab.waiting)
                    left -= WATCH_MS;
                if (left > 0)
                    return;
                clearInterval(watch);
                reject(new Overdue());
            }, WATCH_MS);
            work.then(resolve, reject).finally(() => clearInterval(watch));
        });
    }
}
class Overdue extends Error {
}


/***/ })

};
