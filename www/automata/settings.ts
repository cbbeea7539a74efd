// The controls that choose how to learn.
import { html, nothing, type TemplateResult } from "lit";
import { checkbox, radios, selectField } from "../base/fields.ts";
import { printed } from "../drawing/lettering.ts";
import type { Bias, Method, Options } from "../library/index.ts";
import { adjective } from "../phrases/automata.ts";
import type { ExampleOrder, PathConstraint } from "../wasm/statefold.js";
import { biasOf, METHODS, withUsualPruning } from "./algorithm.ts";

type Change = (changes: Options) => void;

/** With more classes, their buttons would crowd the sample out. */
const MOST_BIAS_BUTTONS = 6;

const biasFor = (name: string): Bias =>
  name === "+" ? "positive" : name === "-" ? "negative" : { class: name };

/** The one class that a bias generalises. */
function favoured(bias: Bias): string | undefined {
  return typeof bias === "object"
    ? bias.class
    : bias === "positive"
      ? "+"
      : bias === "negative"
        ? "-"
        : undefined;
}

/** The chapter's biases for these classes, each with its name. */
export function biasChoices(classes: readonly string[]): [Bias, string][] {
  const only = (name: string): [Bias, string] => [
    biasFor(name),
    name === "+" ? "Positive" : name === "-" ? "Negative" : printed(name),
  ];
  return [["both", classes.length === 2 ? "Both" : "All"], ...classes.map(only)];
}

export const methodChoices = Object.entries(METHODS).map(
  ([method, { label }]): [Method, string] => [method as Method, label],
);

function explanation(bias: Bias): string {
  const name = favoured(bias);
  if (name !== undefined)
    return `Only states on the way to a ${adjective(name)} example may merge.`;
  return bias === "none"
    ? "No bias: any two states may merge. The chapter does not have this."
    : "Two states may merge if they lead to examples of the same kind.";
}

export function biasPicker(
  options: Options,
  classes: readonly string[],
  change: Change,
): TemplateResult {
  const bias = biasOf(options);
  const choices = biasChoices(classes);
  const hint = html`<p class="hint">${explanation(bias)}</p>`;
  if (choices.length > MOST_BIAS_BUTTONS) {
    return html`<div>
      ${selectField("Generalise (the bias)", bias, [...choices, ["none", "No bias"]], (bias) => change({ bias }))}${hint}
    </div>`;
  }
  return html`<fieldset>
    <legend>Generalise <small>(the bias)</small></legend>
    ${radios("bias", bias, choices, (bias) => change({ bias }))} ${hint}
  </fieldset>`;
}

function orderPicker(order: ExampleOrder, change: Change): TemplateResult {
  const seed = typeof order === "object" ? order.shuffle : undefined;
  const choices: [ExampleOrder, string][] = [
    ["typed", "As typed"],
    ["shortlex", "Shortest first (shortlex)"],
    ["dictionary", "As in a dictionary"],
    [{ shuffle: seed ?? 1 }, seed === undefined ? "Shuffled" : `Shuffled, with seed ${seed}`],
  ];
  const again = html`<button class="link" @click=${() => change({ order: { shuffle: seed! + 1 } })}>
    Shuffle again
  </button>`;
  return html`<div>
    ${selectField("Order of the examples", order, choices, (order) => change({ order }))}${seed === undefined ? nothing : again}
  </div>`;
}

function forbiddenPairs(constraints: PathConstraint[], change: Change): TemplateResult {
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const [first, then] = form.querySelectorAll("input");
    change({ constraints: [...constraints, { notFollowedBy: [first!.value, then!.value] }] });
    form.reset();
  };
  const listed = (constraint: PathConstraint): unknown =>
    constraint === "noLoops"
      ? nothing
      : checkbox(`${constraint.notFollowedBy.join(" is never followed by ")}`, true, () =>
          change({ constraints: constraints.filter((other) => other !== constraint) }),
        );
  const word = (label: string): TemplateResult =>
    html`<input
      type="text"
      aria-label=${label}
      required
      autocapitalize="off"
      spellcheck="false"
    />`;
  return html`${constraints.map(listed)}
    <form class="forbid" @submit=${add}>
      ${word("This symbol or substring")} never before ${word("Is never followed by")}
      <button class="link">Add</button>
    </form>`;
}

function furtherBiases(
  { successor = false, tails, constraints = [] }: Options,
  change: Change,
): TemplateResult {
  const loops = (banned: boolean): void =>
    change({
      constraints: banned
        ? [...constraints, "noLoops"]
        : constraints.filter((other) => other !== "noLoops"),
    });
  const length = ({ target }: Event): void =>
    change({ tails: (target as HTMLInputElement).valueAsNumber >>> 0 });
  return html`<fieldset>
      <legend>Merge only similar states</legend>
      ${checkbox("Entered by the same symbols (successor method)", successor, (successor) => change({ successor }))}
      <div class="beside">
        ${checkbox("With the same tails, up to length", tails !== undefined, (on) => change({ tails: on ? 1 : undefined }))}
        <input
          type="number"
          aria-label="Length of the tails"
          min="0"
          max="99"
          ?disabled=${tails === undefined}
          .value=${String(tails ?? 1)}
          @change=${length}
        />
      </div>
    </fieldset>
    <fieldset>
      <legend>On paths to accepting states</legend>
      ${checkbox("No loops", constraints.includes("noLoops"), loops)}
      ${forbiddenPairs(constraints, change)}
    </fieldset>`;
}

export function methodPicker(options: Options, change: Change): TemplateResult {
  const { method = "batch" } = options;
  // A method that is defined with a bias or pruning of its own starts with that.
  return selectField("Method", method, methodChoices, (chosen) =>
    change({
      method: chosen,
      bias: METHODS[chosen].bias || METHODS[method].bias ? undefined : options.bias,
      prune: METHODS[chosen].pruned || METHODS[method].pruned ? undefined : options.prune,
    }),
  );
}

export function furtherSettings(options: Options, change: Change): TemplateResult {
  const { method = "batch", order = "typed", prune = false } = withUsualPruning(options);
  const bias = biasOf(options);
  const oneSided = favoured(bias) !== undefined;
  return html`${METHODS[method].incremental ? orderPicker(order, change) : nothing}
    <div>
      ${checkbox("Use no bias at all", bias === "none", (none) => change({ bias: none ? "none" : "both" }))}
      ${checkbox(`Prune what is not generalised${oneSided ? "" : " (needs a one-sided bias)"}`, prune, (prune) => change({ prune }), !oneSided)}
    </div>
    ${furtherBiases(options, change)}`;
}
