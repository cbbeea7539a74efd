// The task at the end of a lesson. It knows the playground only as any other page would.
import { html, nothing, render } from "lit";
import type { AnyState, StatefoldPlayground } from "../../embed/api.ts";
import "../../embed/statefold.ts";

export interface Feedback {
  right: boolean;
  text: unknown;
}

export const right = (text: unknown): Feedback => ({ right: true, text });
export const wrong = (text: unknown): Feedback => ({ right: false, text });

export const form = document.querySelector<HTMLFormElement>("form.task")!;
export const figures = [...form.querySelectorAll("statefold-playground")];
/** The task's first figure, and usually its only one. */
export const figure = figures[0]!;

const output = form.querySelector<HTMLElement>(".feedback")!;
const unseen = Object.assign(document.createElement("statefold-playground"), { hidden: true });
/** Counts the checks and edits, so that a late verdict on an old answer is dropped. */
let attempts = 0;

/** A hidden playground with this state, to step through while the figure stays as it is. */
export function examiner(state: Partial<AnyState>): StatefoldPlayground {
  if (!unseen.isConnected) document.body.append(unseen);
  unseen.state = state as AnyState;
  return unseen;
}

/** The figure's state, once it has loaded and learned. */
export async function figureState(): Promise<AnyState> {
  await figure.pause();
  return figure.state!;
}

function show(feedback?: Feedback): void {
  output.dataset.verdict = feedback ? (feedback.right ? "right" : "wrong") : "";
  const verdict = feedback?.right ? "✓ Right." : "Not yet.";
  render(feedback ? html`<b>${verdict}</b> ${feedback.text}` : nothing, output);
}

function withdraw(): void {
  attempts++;
  show();
}

/** Has `check` judge the form's answer, or the figure, whenever Check is pressed. */
export function setTask(check: (answer: string) => Promise<Feedback>): void {
  const judge = async (): Promise<void> => {
    withdraw();
    const attempt = attempts;
    const answer = (new FormData(form).get("answer") ?? "") as string;
    const feedback = await check(answer.trim()).catch((error: Error) => wrong(error.message));
    if (attempt !== attempts) return;
    show(feedback);
    output.scrollIntoView({ block: "nearest" });
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void judge();
  });
  form.addEventListener("input", withdraw);

  let opening: AnyState | undefined;
  figure.addEventListener("learn", () => {
    opening ??= figure.state;
    show();
  });
  form.addEventListener("reset", () => {
    withdraw();
    if (opening) figure.state = opening;
  });
}
