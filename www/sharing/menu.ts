import { html, type TemplateResult } from "lit";
import { menu } from "../base/menu.ts";
import type { AnyState } from "../embed/api.ts";
import { saveState } from "../playground/files.ts";
import type { Playground } from "../shell/playground.ts";
import { problemOf } from "../workers/problem.ts";
import { copied } from "./clipboard.ts";
import { linkTo, TooLarge } from "./links.ts";

async function openDialog(playground: Playground, site: string): Promise<void> {
  const subject = { site, kind: playground.kind!, state: playground.state as AnyState };
  const { ShareDialog } = await import("./dialog.ts");
  playground.querySelector(".tools")!.append(Object.assign(new ShareDialog(), { subject }));
}

async function copyLink(playground: Playground, site: string): Promise<void> {
  const state = playground.state!;
  try {
    if (await copied(await linkTo(state, site))) playground.notify("The link is copied.");
    else await openDialog(playground, site);
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    saveState(state);
    playground.notify("This is too large for a link, so it is saved as a file. Send that instead.");
  }
}

export function shareMenu(playground: Playground): TemplateResult {
  const { site } = playground;
  const fail = (error: unknown): void => playground.notify(problemOf(error).message);
  const entry = (
    title: string,
    description: string,
    act: () => Promise<void> | void,
  ): TemplateResult =>
    html`<button class="entry" @click=${() => act()?.catch(fail)}>
      <b>${title}</b> <span>${description}</span>
    </button>`;
  const keeping = entry("Save as a file", "Drop it on the page to go on", () =>
    saveState(playground.state!),
  );
  if (!site) return menu("Share", keeping);
  return menu(
    "Share",
    html`<section>
      ${entry("Copy a link", "To this very step", () => copyLink(playground, site))}
      ${entry("Embed in a page…", "A live figure for notes or a course", () => openDialog(playground, site))}
      ${keeping}
      <a class="entry" href="${site}offline.html" download="statefold.html"
        ><b>Download statefold</b> <span>One file that works offline</span></a
      >
      <a class="entry" href="${site}THIRD-PARTY-NOTICES.txt" target="_blank"
        ><span>Licences</span></a
      >
    </section>`,
  );
}
