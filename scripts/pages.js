// What the site's pages have in common, filled in at build time so that it is written once.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const SECTIONS = [
  ["Automata", "index.html"],
  ["Transducers", "transducers.html"],
  ["Theory", "theory.html"],
  ["Lab", "lab.html"],
  ["Learn", "learn/index.html"],
];

/** Every page of the site. */
export const pages = readdirSync("www", { recursive: true })
  .filter((file) => file.endsWith(".html"))
  .map((file) => `www/${file}`);

const META = `<meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />`;

const HEAD = `${META}
    <link rel="icon" href="/site/icon.svg" />
    <link rel="stylesheet" href="/site/site.css" />`;

const mastheadWith = (links) => `<div slot="header" class="masthead">
    <span class="brand">state<i>fold</i></span><nav aria-label="Sections">${links.join("")}</nav>
  </div>`;

function masthead(path) {
  const section = (file) => file.split(/[/.]/)[0];
  const links = SECTIONS.map(([name, file]) => {
    const current = section(file) === section(path.slice(1)) ? ' aria-current="page"' : "";
    return `<a href="${posix.relative(posix.dirname(path), `/${file}`)}"${current}>${name}</a>`;
  });
  return mastheadWith(links);
}

/** The opening page with its script, style and notices inside, and a link to each kind. */
export function offlinePage({ script, style, notices }) {
  const links = SECTIONS.flatMap(([name, file]) => {
    const kind = /data-kind="(\w+)"/.exec(readFileSync(`www/${file}`, "utf8"))?.[1];
    return kind ? `<a href="#${kind}">${name}</a>` : [];
  });
  const icon = `data:image/svg+xml;base64,${readFileSync("www/site/icon.svg", "base64")}`;
  const inert = (text) => text.replace(/<(?=\/?script|!--)/gi, "\\x3C");
  const parts = {
    "<!-- head -->": `${META}<link rel="icon" href="${icon}" /><style>${style}</style>`,
    "<!-- masthead -->": mastheadWith(links),
    "</body>": `<script type="text/plain" id="third-party-notices">\n${inert(notices)}</script></body>`,
  };
  return readFileSync("www/index.html", "utf8").replace(
    /<!-- \w+ -->|<\/body>|<script.*<\/script>/g,
    (found) => parts[found] ?? `<script type="module">${inert(script)}</script>`,
  );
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
