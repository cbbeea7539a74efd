import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { METHODS } from "../automata/algorithm.ts";
import { selectField } from "../base/fields.ts";
import { textOfFile } from "../base/files.ts";
import type { Method } from "../library/index.ts";
import { problemOf } from "../workers/problem.ts";
import { Job } from "./job.ts";
import { downloadButton, LabPart, quick } from "./part.ts";
import { scoreReport } from "./score.ts";
import type { TestReport } from "./session.ts";
import { type LabState, restoredFiles, type SampleFiles, saveFiles } from "./state.ts";

const METHOD_CHOICES = (Object.keys(METHODS) as Method[]).map((method): [Method, string] => [
  method,
  METHODS[method].label,
]);

const BIASES: [LabState["bias"], string][] = [
  ["", "The method’s own"],
  ["both", "All classes"],
  ["positive", "Positive"],
  ["negative", "Negative"],
  ["none", "None"],
];

/** Learns from one file, and is tested on another. */
@customElement("sf-testing")
export class TestingSection extends LabPart {
  readonly #job = new Job<TestReport>(this);
  @state() private files: SampleFiles = {};

  protected override firstUpdated(): void {
    // Blocked storage is reported when there is something to lose.
    restoredFiles().then(
      (files) => (this.files = { ...files, ...this.files }),
      () => undefined,
    );
  }

  async #take(changes: SampleFiles): Promise<void> {
    const files = { ...this.files, ...changes };
    this.files = files;
    this.#job.clear();
    await saveFiles(files).catch(() => this.warnUnsaved());
  }

  async #read(role: keyof SampleFiles, input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
    if (!file) return;
    try {
      await this.#take({ [role]: { name: file.name, text: await textOfFile(file) } });
    } catch (error) {
      this.#job.fail(new Error(`${file.name} could not be opened. ${problemOf(error).message}`));
    }
  }

  #useExample(): void {
    quick
      .call((core) => core.exampleFiles())
      .then(([training, test]) => this.#take({ training, test }))
      .catch((error) => this.#job.fail(error));
  }

  #choose(changes: Partial<LabState>): void {
    this.edit(changes);
    this.#job.clear();
  }

  #slot(label: string, role: keyof SampleFiles): TemplateResult {
    const file = this.files[role];
    return html`<label class="slot ${file ? "filled" : ""}">
      <b>${label}</b>
      <span>${file?.name ?? "Choose a file, or drop it here"}</span>
      <input
        type="file"
        title=""
        @change=${({ target }: Event) => this.#read(role, target as HTMLInputElement)}
      />
    </label>`;
  }

  protected override render(): TemplateResult {
    const { method, bias } = this.state;
    const { training, test } = this.files;
    const { report, problem } = this.#job;
    const other =
      (training ?? test)
        ? html`<button
            class="link"
            @click=${() => this.#take({ training: undefined, test: undefined })}
          >
            Forget these files
          </button>`
        : html`<button class="link" @click=${this.#useExample}>Use example files</button>`;
    return html`<div class="columns">
        ${this.#slot("Training file", "training")} ${this.#slot("Test file", "test")}
        <div class="sampling">
          ${selectField("Method", method, METHOD_CHOICES, (method) => this.#choose({ method }))}
          ${selectField("Bias", bias, BIASES, (bias) => this.#choose({ bias }))}
        </div>
      </div>
      ${this.#job.controls(
        "Learn and test",
        (core) => {
          if (!training || !test)
            throw new Error(`Choose a ${training ? "test" : "training"} file first.`);
          return core.startTest(training, test, bias ? { method, bias } : { method });
        },
        [
          downloadButton(
            "Download the predictions (CSV)",
            "statefold-predictions.csv",
            report?.predictions,
          ),
          downloadButton(
            "Download the confusion table (CSV)",
            "statefold-confusion.csv",
            report?.score.labelled ? report.confusion : undefined,
          ),
          other,
        ],
      )}
      ${this.alerts(problem)} ${report ? scoreReport(report) : nothing}`;
  }
}
