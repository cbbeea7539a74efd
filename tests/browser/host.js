// Other people's servers, and the playground's ways in and out, for the tests of sharing it.
import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { afterAll, beforeAll } from "vitest";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves a folder to any origin, as GitHub Pages does. It gives the server's `origin`, the paths
 * `requested` so far, and `page(html, headers)`, which returns the address of a page to serve.
 */
export function useHost(folder) {
  const pages = new Map();
  const host = {
    origin: "",
    requested: [],
    page(html, headers = {}) {
      const path = `/notes/${pages.size}.html`;
      pages.set(path, { html, headers });
      return host.origin + path;
    },
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, host.origin);
    const [page, file] = [pages.get(pathname), folder && join(folder, pathname)];
    host.requested.push(pathname);
    if (!page && !(file && existsSync(file) && statSync(file).isFile()))
      return response.writeHead(404).end();
    response.writeHead(200, {
      "content-type": TYPES[extname(pathname)] ?? "application/octet-stream",
      "access-control-allow-origin": "*",
      ...page?.headers,
    });
    if (page) response.end(page.html);
    else createReadStream(file).pipe(response);
  });
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    host.origin = `http://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    server.close();
    server.closeAllConnections();
  });
  return host;
}

/** A page with the element's script, from a site at this address. */
export const pageWith = (site, body) => `<!doctype html>
  <html lang="en"><meta charset="utf-8"><title>Notes</title>
  <script type="module" src="${site}embed/statefold.js"></script>
  <main><h1>Notes</h1>${body}</main></html>`;

/** Chooses an entry of a toolbar menu, and gives the file that it saves. */
export async function saved(page, menu, entry, group) {
  await page.getByRole("button", { name: menu, exact: true }).click();
  const within = group
    ? page.getByRole("group", { name: group })
    : page.locator(".menu:popover-open");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    within.getByText(entry, { exact: true }).click(),
  ]);
  const bytes = readFileSync(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

export const notice = (page) => page.locator(".notice").innerText();
export const stateOf = (page) =>
  page.locator("statefold-playground").evaluate(({ state }) => JSON.parse(JSON.stringify(state)));
