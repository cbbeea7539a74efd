// What the site's pages have in common, filled in at build time so that it is written once.
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";

const SECTIONS = [
  ["Automata", "index.html"],
  ["Transducers", "transducers.html"],
  ["Theory", "theory.html"],
  ["Lab", "lab.html"],
  ["Learn", "learn/index.html"],
].filter(([, file]) => existsSync(`www/${file}`));

/** Every page of the site. */
export const pages = readdirSync("www", { recursive: true })
  .filter((file) => file.endsWith(".html"))
  .map((file) => `www/${file}`);

const HEAD = `<meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="/site/icon.svg" />
    <link rel="stylesheet" href="/site/site.css" />`;

function masthead(path) {
  const section = (file) => file.split(/[/.]/)[0];
  const links = SECTIONS.map(([name, file]) => {
    const current = section(file) === section(path.slice(1)) ? ' aria-current="page"' : "";
    return `<a href="${posix.relative(posix.dirname(path), `/${file}`)}"${current}>${name}</a>`;
  });
  return `<div slot="header" class="masthead">
    <span class="brand">state<i>fold</i></span><nav aria-label="Sections">${links.join("")}</nav>
  </div>`;
}

/** Replaces the comments `head` and `masthead` in each page. */
export const sharedParts = {
  name: "statefold-shared-parts",
  transformIndexHtml: {
    order: "pre",
    handler: (html, { path }) =>
      html.replace("<!-- head -->", HEAD).replace("<!-- masthead -->", masthead(path)),
  },
};
