// A slow connection to a site. The browser's own throttling would miss what workers fetch.
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const PIECE = 8000;

/** Serves a site gzipped, with one latency for each request and one bandwidth for all of them. */
export async function throttled(site, bytesPerSecond, latency) {
  const files = new Map();
  let busyUntil = 0;

  async function packed(path) {
    const answer = await fetch(new URL(path, site));
    return [answer, gzipSync(await answer.arrayBuffer())];
  }

  const server = createServer(async ({ url }, response) => {
    if (!files.has(url)) files.set(url, packed(url));
    const [[{ status, headers }, body]] = await Promise.all([files.get(url), setTimeout(latency)]);
    response.writeHead(status, {
      "content-type": headers.get("content-type") ?? "text/plain",
      "content-encoding": "gzip",
      "cache-control": "max-age=600",
    });
    for (let start = 0; start < body.length && !response.destroyed; start += PIECE) {
      const piece = body.subarray(start, start + PIECE);
      busyUntil = Math.max(busyUntil, performance.now()) + (1000 * piece.length) / bytesPerSecond;
      await setTimeout(Math.max(0, busyUntil - performance.now()));
      response.write(piece);
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}
