// A figure with a target, and under it a button that adds the shortest counterexample.
import { html, render } from "lit";
import { math } from "../../base/wording.ts";
import type { Disagreement } from "../../library/index.ts";

const pupil = document.querySelector<HTMLElementTagNameMap["statefold-playground"]>("#pupil")!;
const remark = document.querySelector<HTMLElement>(".teacher [role=status]")!;
const button = document.querySelector<HTMLButtonElement>(".teacher button")!;
const opening = pupil.text;
/** The sample that the button leads to. */
let next = opening;

function offer(sentence: unknown, label: string, text: string): void {
  render(sentence, remark);
  Object.assign(button, { textContent: label, hidden: false });
  next = text;
}

async function assess(): Promise<void> {
  const found = (await pupil.difference(pupil.getAttribute("target")!)) as Disagreement | null;
  if (!found) return offer("✓ The machine equals the target.", "Start over", opening);
  const [sign, word] = [found.right.includes("+") ? "+" : "-", found.word || "λ"];
  const sentence = html`The shortest counterexample is ${sign.replace("-", "−")}&nbsp;${math(word)}.`;
  offer(sentence, "Add it", `${pupil.text.trimEnd()}\n${sign} ${word}\n`);
}

const giveUp = (): void => offer("The sample has a problem.", "Start over", opening);

pupil.addEventListener("learn", () => void assess().catch(giveUp));
pupil.addEventListener("problem", giveUp);
button.addEventListener("click", () => (pupil.text = next));
