// The npm tarball and the crate, used from outside the checkout as their users would.
import { execFile } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import * as library from "statefold";
import { build, createServer } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { settled, useSite } from "../browser/harness.js";
import { useHost } from "../browser/host.js";

const outside = mkdtempSync(`${tmpdir()}/statefold-`);
afterAll(() => rmSync(outside, { recursive: true }));

async function run(cwd, command, ...args) {
  const done = promisify(execFile)(command, args, { cwd });
  return (await done.catch(({ message, stdout }) => expect.fail(`${message}\n${stdout}`))).stdout;
}

/** The whole programs among a page's examples. In them, `code; // JSON` becomes a check. */
function programsOf(file) {
  const blocks = [...readFileSync(file, "utf8").matchAll(/```(?:js|ts)\n([^]*?)```/g)].map(
    ([, code]) => code,
  );
  const check = `function same(found = Object(), wanted = Object()) {
    if (JSON.stringify(found) !== JSON.stringify(wanted)) throw new Error(JSON.stringify({ found, wanted }));
  }`;
  const claim = /^(?!const |let )(\S.*);\s*\/\/ (null|true|false|\d+|"[^"]*"|\["[^\]]*"\])$/gm;
  return blocks
    .filter((code) => code.includes('from "statefold"'))
    .map((code) => `${code.replace(claim, "same($1, $2);")}\n${check}\n`);
}

describe("the npm tarball", () => {
  const app = `${outside}/app`;
  const open = useSite();
  const host = useHost(app);
  const programs = ["README.md", "docs/api.md"].filter(existsSync).flatMap(programsOf);
  const files = programs.map((_, i) => `example${i}`);

  beforeAll(async () => {
    cpSync("examples/vite", app, { recursive: true });
    const tarball = await run(outside, "npm", "pack", "--silent", resolve("dist/package"));
    await run(app, "npm", "install", "--offline", "--no-audit", `../${tarball.trim()}`);
    programs.forEach((code, i) =>
      ["js", "ts"].forEach((ending) => writeFileSync(`${app}/${files[i]}.${ending}`, code)),
    );
  });

  test("runs the manual's examples in Node", async () => {
    expect(files).not.toEqual([]);
    for (const file of files) await run(app, "node", `${file}.js`);
  });

  test("has exact types", async () => {
    writeFileSync(
      `${app}/wrong.ts`,
      `import { learnAutomaton, readSample } from "statefold";
      import { workedSolution } from "statefold/solution";
      // @ts-expect-error
      learnAutomaton(readSample(""), { method: "guess" });
      // @ts-expect-error
      const sure: string = learnAutomaton(readSample("")).classify("");
      // @ts-expect-error
      workedSolution(readSample(""), {}, "word");
      // @ts-expect-error
      document.querySelector("statefold-playground")!.addEventListener("step", ({ detail }) => detail.headline);`,
    );
    const sources = ["main", "wrong", ...files].map((file) => `${file}.ts`);
    await run(
      app,
      "tsc",
      "--noEmit",
      "--strict",
      "--target",
      "esnext",
      "--module",
      "nodenext",
      ...sources,
    );
  });

  test("carries the licences of what is inside", () => {
    const notices = readFileSync(`${app}/node_modules/statefold/THIRD-PARTY-NOTICES.txt`, "utf8");
    for (const name of ["Graphviz", "Eclipse Public License", "lit-html", "roxmltree"])
      expect(notices).toContain(name);
  });

  async function expectApp(address) {
    const page = await open(address);
    await settled(page);
    await expect.poll(() => page.locator("#answer").innerText()).toBe("2 states; ababab is +");
    return page;
  }

  test("runs the element, the library and the examples in a built Vite app", async () => {
    writeFileSync(`${app}/examples.js`, files.map((file) => `import "./${file}.js";`).join("\n"));
    const rolldownOptions = {
      input: [`${app}/index.html`, `${app}/examples.js`],
      output: { entryFileNames: "[name].js" },
    };
    await build({
      root: app,
      base: "/dist/",
      configFile: false,
      logLevel: "error",
      build: { rolldownOptions },
    });
    const page = await expectApp(`${host.origin}/dist/index.html`);
    await page.evaluate("import('/dist/examples.js')");
  });

  test("runs under Vite's development server", async () => {
    const server = await createServer({
      root: app,
      configFile: false,
      logLevel: "error",
      server: { host: "127.0.0.1", port: 0 },
    });
    onTestFinished(() => server.close());
    await expectApp((await server.listen()).resolvedUrls.local[0]);
  });
});

test("docs/api.md names everything that the package exports", () => {
  const manual = readFileSync("docs/api.md", "utf8");
  expect(Object.keys(library).filter((name) => !new RegExp(`\\b${name}\\b`).test(manual))).toEqual(
    [],
  );
});

describe("the crate runs its example natively", { timeout: 600_000 }, () => {
  const target = ["--target-dir", resolve("target/outside")];

  async function expectExample(name, dependency, source) {
    const user = `${outside}/${name}`;
    mkdirSync(`${user}/src`, { recursive: true });
    const manifest = `[package]\nname = "user"\nedition = "2024"\n[dependencies]\nstatefold = { ${dependency} }\n[profile.dev]\ndebug = false\n`;
    writeFileSync(`${user}/Cargo.toml`, manifest);
    cpSync(`${source}/examples/learn.rs`, `${user}/src/main.rs`);
    cpSync("Cargo.lock", `${user}/Cargo.lock`);
    expect(await run(user, "cargo", "run", "--quiet", ...target)).toContain("0 -a-> 1");
    expect(await run(user, "cargo", "tree")).not.toContain("wasm-bindgen");
  }

  test("from cargo package", async () => {
    await run(".", "cargo", "package", "--allow-dirty", "--no-verify", "--target-dir", outside);
    const { version } = JSON.parse(readFileSync("dist/package/package.json", "utf8"));
    await run(outside, "tar", "xzf", `package/statefold-${version}.crate`);
    await expectExample(
      "packaged",
      `path = "../statefold-${version}"`,
      `${outside}/statefold-${version}`,
    );
  });

  test("from a git address", () =>
    expectExample("cloned", `git = "${pathToFileURL(".").href}"`, "."));
});
