// How chosen filters are written. `write` takes [{key, value}] and the site's word for "filter", and returns
// query pairs, or with `inPath` what follows the listing's path. `multi` spellings hold several values of one key.

function grouped(filters) {
  const keys = [...new Set(filters.map(({ key }) => key))];
  return keys.map((key) => [key, filters.filter((filter) => filter.key === key).map(({ value }) => value)]);
}
const values = (filters) => filters.map(({ value }) => value);
const plain = (filters) => filters.map(({ key, value }) => [key, value]);
const lists = (separator) => (filters) => grouped(filters).map(([key, all]) => [key, all.join(separator)]);
const each = (segment) => (filters) => filters.map(segment).join("");

export const FACET_SPELLINGS = {
  "query keys": { write: plain },
  "repeated keys": { multi: true, write: plain },
  "semicolon separators": { separator: ";", write: plain },
  "Magento option ids": { numeric: true, write: plain },
  "comma lists": { multi: true, write: lists(",") },
  "pipe lists of ids": { multi: true, numeric: true, write: lists("|") },
  WooCommerce: {
    multi: true,
    write: (filters) =>
      grouped(filters).flatMap(([key, all]) => [
        [`filter_${key}`, all.join(",")],
        [`query_type_${key}`, "or"],
      ]),
  },
  "Shopify keys": {
    multi: true,
    write: (filters) => filters.map(({ key, value }) => [`filter.v.option.${key}`, value]),
  },
  "PrestaShop packed key": {
    multi: true,
    write: (filters) => [
      [
        "q",
        grouped(filters)
          .map((group) => group.flat().join("-"))
          .join("/"),
      ],
    ],
  },
  "packed pairs": { write: (filters, word) => [[word, filters.map(({ key, value }) => `${key}:${value}`).join("|")]] },
  "packed JSON": {
    multi: true,
    write: (filters, word) => [[word, JSON.stringify(Object.fromEntries(grouped(filters)))]],
  },
  "OpenCart route": {
    multi: true,
    numeric: true,
    routed: true,
    write: (filters) => [["filter", values(filters).join(",")]],
  },
  "route and keys": { routed: true, write: plain },
  "Drupal indexed keys": {
    multi: true,
    numeric: true,
    write: (filters) => filters.map(({ key, value }, index) => [`f[${index}]`, `${key}:${value}`]),
  },
  "TYPO3 Solr keys": {
    multi: true,
    write: (filters) => filters.map(({ key, value }, index) => [`tx_solr[filter][${index}]`, `${key}:${value}`]),
  },
  "Blacklight brackets": { multi: true, write: (filters) => filters.map(({ key, value }) => [`f[${key}][]`, value]) },
  "key-value segments": { inPath: true, write: each(({ key, value }) => `/${key}-${value}`) },
  "key/value segments": { inPath: true, write: each(({ key, value }) => `/${key}/${value}`) },
  "value segments": { inPath: true, write: each(({ value }) => `/${value}`) },
  "Shopify tags joined by +": { inPath: true, multi: true, write: (filters) => `/${values(filters).join("+")}` },
  "values joined by commas": { inPath: true, multi: true, write: (filters) => `/${values(filters).join(",")}` },
  "Bitrix segments": {
    inPath: true,
    multi: true,
    write: (filters) => `/filter${each(([key, all]) => `/${key}-is-${all.join("-or-")}`)(grouped(filters))}/apply`,
  },
  "path parameters": { inPath: true, parameters: true, write: each(({ key, value }) => `;${key}=${value}`) },
};

/** The fixed words that path spellings put between names. */
export const PATH_WORDS = ["filter", "is", "or", "apply"];
