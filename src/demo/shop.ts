import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { stock } from "./catalogue.js";
import { pageAt } from "./pages.js";

export interface Shop {
  origin: string;
  close(): Promise<void>;
}

const HOST = "127.0.0.1";
const ROBOTS = "User-agent: *\nDisallow: /checkout/\n";

/** A small shop on loopback. With `filters`, its listings link to every combination of four filters. */
export async function serveShop({ filters, port = 0 }: { filters: boolean; port?: number }): Promise<Shop> {
  const products = stock();
  const server = createServer((request, response) => {
    const send = (status: number, type: string, body: string) =>
      response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
    const target = `http://${HOST}${request.url}`;
    if (request.url === "/robots.txt") return send(200, "text/plain", ROBOTS);
    const page = URL.canParse(target) && pageAt(new URL(target), products, filters);
    return page ? send(200, "text/html", page) : send(404, "text/plain", "Not found\n");
  });
  await once(server.listen(port, HOST), "listening");
  return {
    origin: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
