// All that the trial takes from the product.
export { LIVE_IO } from "../../src/crawl/scan-io.js";
export { scanOptionsFrom } from "../../src/options/parse.js";
export { scan } from "../../src/scan.js";
