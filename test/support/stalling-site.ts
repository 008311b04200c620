import { listen } from "./server.js";

/** A site whose one inner page never answers. The process passed to `interrupt` is signalled when it asks for that. */
export async function stallingSite(signal) {
  let crawler: { kill(signal: string): void };
  const origin = await listen(({ url }, response) => {
    if (url === "/stalls") crawler.kill(signal);
    else if (url === "/")
      response.setHeader("content-type", "text/html").end('<h1>Home</h1><a href="/stalls">More</a>');
    else response.writeHead(404).end();
  });
  const interrupt = (child) => {
    crawler = child;
  };
  return { origin, interrupt };
}
