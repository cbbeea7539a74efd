import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { checkbox, radios, selectField } from "../base/fields.ts";
import { count, number } from "../base/wording.ts";
import "../editor/text-box.ts";
import type { CurveOptions } from "../library/index.ts";
import { Job } from "./job.ts";
import { LEARNERS, type PlottedLearner } from "./learners.ts";
import { spread, wholeNumber, wholeNumbers } from "./numbers.ts";
import { downloadButton, LabPart, quick } from "./part.ts";
import { PLOTTED, type Plotted } from "./plotted.ts";
import type { CurvesReport } from "./session.ts";
import type { LabState } from "./state.ts";

const LONGEST_NAMED_TARGET = 40;

function optionsOf(state: LabState): CurveOptions {
  const chosen = LEARNERS.filter(({ id }) => state.learners.includes(id));
  if (chosen.length === 0) throw new Error("Choose at least one method.");
  return {
    learners: chosen.map(({ name, options }) => ({ name, options })),
    sizes: wholeNumbers(state.sizes, "A sample’s size"),
    repeats: wholeNumber(state.samples, "The number of repeats"),
    seed: wholeNumber(state.curveSeed, "The seed"),
    uniformUpTo: state.uniform ? wholeNumber(state.length, "The longest word’s length") : undefined,
  };
}

function pointsTable(
  { points, options }: CurvesReport,
  learners: PlottedLearner[],
  plotted: Plotted,
): TemplateResult {
  const cell = (name: string, size: number): TemplateResult => {
    const point = points.find((point) => point.learner === name && point.size === size);
    const figure = point && plotted.of(point);
    const room = figure?.deviation === undefined ? "" : "scattered";
    return html`<td class=${room}>${figure && spread(figure)}</td>`;
  };
  const row = ({ name }: PlottedLearner): TemplateResult =>
    html`<tr>
      <th scope="row">${name}</th>
      ${options.sizes!.map((size) => cell(name, size))}
    </tr>`;
  return html`<div class="scroller" tabindex="0" role="group" aria-label=${plotted.axis}>
    <table class="results">
      <thead>
        <tr>
          <th scope="col">Examples</th>
          ${options.sizes!.map((size) => html`<th scope="col">${number(size)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${learners.map(row)}
      </tbody>
    </table>
  </div>`;
}

function method({ repeats, seed, uniformUpTo }: CurveOptions): string {
  const drawn =
    uniformUpTo === undefined
      ? "random walks through the target"
      : `drawn uniformly from all up to length ${uniformUpTo}`;
  return `A point is the mean of ${count(repeats!, "run")}, with seed ${seed}, and a bar is one standard deviation each way. The examples and 2,000 test words are ${drawn}, so a test word may also be an example. An unknown word counts as negative.`;
}

/** Learning curves for the visitor's target. */
@customElement("sf-curves")
export class CurvesSection extends LabPart {
  readonly #job = new Job<CurvesReport>(this);
  @state() private languages: [string, string][] = [];
  @state() private plotting?: typeof import("./plot.ts");
  @state() private width = 0;

  protected override firstUpdated(): void {
    new ResizeObserver(() => (this.width = this.clientWidth)).observe(this);
    // The tables say so if the worker cannot start.
    quick
      .call((core) => core.languages())
      .then(
        (languages) => (this.languages = languages),
        () => undefined,
      );
  }

  #target(): TemplateResult {
    const { target } = this.state;
    const { problem } = this.#job;
    const named = this.languages.map(([name, words]): [string, string] => [
      name,
      `${name}: ${words}`,
    ]);
    const own = named.some(([name]) => name === target.trim())
      ? []
      : [[target.trim(), "Your own"] as [string, string]];
    const change = (target: string): void => {
      this.#job.problem = undefined;
      this.edit({ target });
    };
    return html`<div>
      ${selectField("Target language", target.trim(), [...own, ...named], change)}
      <sf-text-box
        label="Target"
        .text=${target}
        .problem=${problem?.lines.length ? problem : undefined}
        @text-change=${({ detail }: CustomEvent<string>) => change(detail)}
      ></sf-text-box>
      <p class="hint">A regular expression, a machine in any format, or a name from L1 to L15.</p>
    </div>`;
  }

  #methods(): TemplateResult {
    const { learners } = this.state;
    const choice = ({ id, name }: PlottedLearner): TemplateResult =>
      checkbox(name, learners.includes(id), (on) =>
        this.edit({ learners: on ? [...learners, id] : learners.filter((other) => other !== id) }),
      );
    return html`<fieldset>
      <legend>Methods</legend>
      ${LEARNERS.map(choice)}
    </fieldset>`;
  }

  #sampling(): TemplateResult {
    const { uniform } = this.state;
    const ways: [boolean, string][] = [
      [false, "By random walks"],
      [true, "Uniformly"],
    ];
    return html`<div class="sampling">
      ${this.field("Sample sizes", "sizes")}
      <div class="pair">
        ${selectField("Words are drawn", uniform, ways, (uniform) => this.edit({ uniform }))}
        ${uniform ? this.field("Up to length", "length") : nothing}
      </div>
      <div class="pair">${this.field("Repeats", "samples")} ${this.field("Seed", "curveSeed")}</div>
    </div>`;
  }

  #figure(report: CurvesReport): TemplateResult {
    const { plotting, width } = this;
    const { target, options, points } = report;
    const plotted = PLOTTED.find(({ id }) => id === this.state.plotted) ?? PLOTTED[0]!;
    const learners = LEARNERS.filter(({ name }) =>
      options.learners!.some((one) => one.name === name),
    );
    const choices = PLOTTED.map(({ id, label }): [string, string] => [id, label]);
    const named = target.length <= LONGEST_NAMED_TARGET && !target.trim().includes("\n");
    const entry = (learner: PlottedLearner): TemplateResult =>
      html`<li>${guard([plotting, learner], () => plotting?.swatch(learner))}${learner.name}</li>`;
    const draw = (): unknown =>
      plotting?.curvesPlot(learners, points, options.sizes!, plotted, width);
    return html`<figure>
      <figcaption>
        <h3>
          <b>Figure.</b> Learning ${named ? html`<code>${target.trim()}</code>` : "your target"}
        </h3>
        ${radios("plotted", plotted.id, choices, (plotted) => this.edit({ plotted }), "What the curves show")}
      </figcaption>
      ${guard([plotting, report, plotted, width], draw)}
      <ul class="legend">
        ${learners.map(entry)}
      </ul>
      <p class="key">${method(options)}</p>
      <details>
        <summary>The figures as a table</summary>
        ${pointsTable(report, learners, plotted)}
      </details>
    </figure>`;
  }

  protected override render(): TemplateResult {
    const { report, problem } = this.#job;
    return html`<div class="columns">${this.#target()} ${this.#methods()} ${this.#sampling()}</div>
      ${this.#job.controls(
        "Draw the curves",
        async (core) => {
          const { state } = this;
          this.plotting = await import("./plot.ts");
          return core.startCurves(state.target, optionsOf(state));
        },
        downloadButton("Download the curves (CSV)", "statefold-curves.csv", report?.csv),
      )}
      ${this.alerts(problem?.lines.length ? undefined : problem)}
      ${report ? this.#figure(report) : nothing}`;
  }
}
