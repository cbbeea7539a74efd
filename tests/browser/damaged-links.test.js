import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { random } from "../../benches/workloads.js";
import { button, opened, settled, useSite } from "./harness.js";
import { notice, stateOf } from "./host.js";

const open = useSite();

test("a link with a random part changed or cut never opens as other work", async () => {
  const [page, draw] = [await opened(open), random(4)];
  const [home, before] = [page.url(), await stateOf(page)];
  const state = { version: 1, kind: "automata", text: "+ abab\n- ba\n+ λ", options: {} };
  const packed = deflateSync(JSON.stringify(state)).toString("base64url");
  for (let round = 0; round < 30; round++) {
    // The header and the last letter have bits that mean nothing.
    const at = 3 + draw(packed.length - 5);
    const stray = ["", "%", "é", "=", packed[at] === "A" ? "B" : "A"][draw(5)];
    const damaged = packed.slice(0, at) + stray + packed.slice(at + [1, 1, 4, 999][draw(4)]);
    await page.goto(`${home}#state=${damaged}`);
    await expect.poll(() => notice(page), { message: damaged }).toContain("It is damaged");
    await button(page, "Dismiss").click();
    await settled(page);
    expect(await stateOf(page)).toEqual(before);
  }
});
