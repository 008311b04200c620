// What every peer is asked to do: follow the links to pages of one loopback origin, five at a time.
export const START = process.argv[2];
export const CONCURRENCY = 5;

const ORIGIN = `${new URL(START).origin}/`;
const ASSET = /\.(?:css|js|png|svg|ico|xml|txt|py|zip)(?:[?#]|$)/;

export const isPage = (url) => url.startsWith(ORIGIN) && !ASSET.test(url);
