import { once } from "node:events";
import { createServer } from "node:http";
import { onTheWire } from "./address.mjs";

// Loops make long URLs, and the site should be the one to answer them.
const MAX_HEADER_BYTES = 256 * 1024;

/** Serves a site on loopback. `requests` lists the addresses asked for, robots.txt aside. */
export async function serveSite(site, port = 0) {
  const requests = [];
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) => {
    const address = onTheWire(request.url);
    if (address !== "/robots.txt") requests.push(address);
    const { status, headers, body } = site.reply(address, origin);
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin, requests, close };
}
