import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { checkbox, textField } from "../base/fields.ts";
import { latestOnly } from "../base/latest.ts";
import { tone } from "../drawing/shapes.ts";
import "../editor/text-box.ts";
import type { TransducerStep, Translation } from "../library/index.ts";
import { FrameProbe } from "../player/frame-probe.ts";
import { END, Playback } from "../player/playback.ts";
import { OUTDATED, stage, story, table } from "../player/stage.ts";
import type { Example } from "../playground/state.ts";
import type { Path, PictureState } from "../wasm/statefold.js";
import { type Attempt, orProblem } from "../workers/problem.ts";
import { listing } from "./algorithm.ts";
import { desk } from "./desk.ts";
import { targets } from "./examples.ts";
import type { PairsFacts } from "./exercise.ts";
import { flights } from "./flights.ts";
import { dwell, narrate } from "./narration.ts";
import { readingNote, translationNote } from "./notes.ts";
import type { Outcome, TargetProblem } from "./session.ts";
import { methodPicker, oraclePicker, targetPicker } from "./settings.ts";
import {
  type Answer,
  type LearnerOptions,
  optionsOf,
  type TransducerState,
  without,
} from "./state.ts";
import { type Remedies, verdictNote } from "./verdict.ts";
import { TransducerView } from "./view.ts";

const LEARNED_FROM = ["text", "target", "options", "answers"] as const;

/** The learner: pairs and a target go in, and a run comes out. */
@customElement("sf-transducers")
export class TransducerWorkbench extends TransducerView {
  @state() private outcome?: Outcome;
  @state() private translation?: Attempt<Translation>;
  @state() private targets: Example<TransducerState>[] = [];
  /** Why a button could not fill in pairs. */
  @state() private unfilled?: string;
  @state() private targetWanted = false;
  @state() private tableWanted = false;

  override readonly playback = new Playback<TransducerStep, PairsFacts>(this, {
    call: (use) => this.session.call(use),
    dwell,
    moved: (step) => this.emit("state-change", { step }),
    learned: () => void this.#conclude(),
  });

  readonly #pointed = new FrameProbe(this, this.playback, async (position, line: number) => ({
    line,
    states: await this.session.call((core) => core.pathOfLine(position, line)),
  }));

  readonly #hovered = new FrameProbe(this, this.playback, (position, { members }: PictureState) =>
    this.session.call((core) => core.linesEndingIn(position, members)),
  );

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("state")) return;
    const [before, now] = [changed.get("state"), this.state];
    if (LEARNED_FROM.some((field) => now[field] !== before?.[field])) this.refresh();
    else if (now.word !== before?.word) void this.#translate(true);
    else this.playback.follow(now.step);
  }

  protected override refresh(): void {
    const { text, target, answers, step } = this.state;
    const request = { text, target, answers, ...optionsOf(this.state) };
    this.unfilled = undefined;
    this.playback.learn(() => this.session.call((core) => core.start(request)), step);
    if (this.targets.length === 0)
      void this.playback.guard(targets()).then((known) => (this.targets = known ?? []));
  }

  async #conclude(): Promise<void> {
    const outcome = this.playback.guard(this.session.call((core) => core.outcome()));
    void this.#translate(false);
    this.outcome = await outcome;
  }

  /** Translates the word. If `reveal`, the drawing goes to the result and to the word's path. */
  readonly #translate = latestOnly(async (outdated, reveal: boolean) => {
    const {
      playback,
      session,
      state: { word },
    } = this;
    const tried =
      word && playback.outline
        ? await orProblem(session.call((core) => core.trace(END, word)))
        : undefined;
    if (outdated()) return;
    this.translation = tried;
    if (reveal && tried?.value && (!playback.atEnd || playback.shown?.frame.picture.partial))
      await playback.seek(END, tried.value.path.slice(-12));
  });

  /** Puts in the pairs that the worker writes, unless the visitor has typed meanwhile. */
  async #fill(work: Promise<Attempt<string>>, put: (text: string) => void): Promise<void> {
    const asked = this.state;
    const { value, problem } = await orProblem(work);
    if (asked.text !== this.state.text || asked.target !== this.state.target) return;
    this.unfilled = problem?.message;
    if (!problem) put(value);
  }

  #fillSample(seed?: number): void {
    const what = `The pairs are now ${seed === undefined ? "the characteristic" : "a random"} sample.`;
    void this.#fill(
      this.session.call((core) => core.sample(this.state.target, seed)),
      (text) => this.replace({ text, seed: seed ?? this.state.seed }, what),
    );
  }

  #pickTarget(example: Example<TransducerState> | undefined): void {
    const { options } = this.state;
    if (example) {
      const { text, target, word } = example.state;
      return this.replace(
        { text, target, word, answers: [] },
        `Target and pairs: ${example.title}.`,
      );
    }
    const oracle = options.oracle === "target" ? undefined : options.oracle;
    this.replace({ target: "", options: { ...options, oracle } }, "The target was dropped.");
  }

  readonly #act: Remedies = {
    addPairs: (lines) =>
      void this.#fill(
        this.session.call((core) => core.extended(lines)),
        (text) => this.edit({ text }),
      ),
    fillCharacteristic: () => this.#fillSample(),
    answer: (answer) => this.edit({ answers: [...without(this.state.answers, answer), answer] }),
    setOptions: (changes: LearnerOptions) =>
      this.edit({ options: { ...this.state.options, ...changes } }),
    dropTarget: () => this.#pickTarget(undefined),
  };

  /** Each line's purpose, and the lines that the target rejects or the visitor points at. */
  #litLines(): Map<number, string> {
    const { purposes = [], rejected = [] } = this.playback.facts ?? {};
    const marks = new Map<number, string>();
    const mark = (line: number, look: string): unknown =>
      marks.set(line, `${marks.get(line) ?? ""} ${look}`);
    purposes.forEach(([line, purpose]) => mark(line, `for-${purpose}`));
    rejected.forEach((line) => marks.set(line, "wrong"));
    const pointed = this.#pointed.answer;
    const lit = [
      ...(this.#hovered.answer ?? []),
      ...(pointed?.states.length ? [pointed.line] : []),
    ];
    lit.forEach((line) => mark(line, tone(undefined)));
    return marks;
  }

  #pairs(problem: TargetProblem | undefined): TemplateResult {
    const { text, target, seed = 0 } = this.state;
    const noTarget = !target.trim();
    return html`<div class="main-input">
      ${this.inputHeading("Pairs")}
      <sf-text-box
        label="Pairs"
        placeholder=${"a -> x | y\nab -> xz"}
        .text=${text}
        .problem=${problem}
        .lit=${this.#litLines()}
        @text-change=${({ detail }: CustomEvent<string>) => this.edit({ text: detail })}
        @line-point=${({ detail }: CustomEvent<number | undefined>) => this.#pointed.ask(detail)}
      ></sf-text-box>
      ${problem ? nothing : readingNote(this.playback.facts)}
      <div class="fillers" ?hidden=${noTarget}>
        <button
          title="Pairs from which the target is sure to be learned"
          @click=${() => this.#fillSample()}
        >
          Characteristic sample
        </button>
        <button aria-label="Random sample" @click=${() => this.#fillSample(seed + 1)}>
          Random
        </button>
      </div>
      ${this.unfilled ? html`<p class="problem" role="alert">${this.unfilled}</p>` : nothing}
    </div>`;
  }

  #target(problem: TargetProblem | undefined): TemplateResult {
    const { target } = this.state;
    const isOpen = this.targetWanted || problem !== undefined;
    const typed = ({ detail }: CustomEvent<string>): void => {
      this.targetWanted = true;
      this.edit({ target: detail });
    };
    return html`<div class="target">
      <div class="heading">
        <h2>Target</h2>
        <button class="link" aria-expanded=${isOpen} @click=${() => (this.targetWanted = !isOpen)}>
          ${isOpen ? "Hide its text" : "Type or edit"}
        </button>
      </div>
      ${targetPicker(target, this.targets, (example) => this.#pickTarget(example))}
      ${isOpen ? html`<sf-text-box label="Target" placeholder=${"0 -a/{x, y}-> 1\n1 #{λ}"} .text=${target} .problem=${problem} @text-change=${typed}></sf-text-box>` : nothing}
    </div>`;
  }

  #inputs(): TemplateResult {
    const problem: TargetProblem | undefined = this.playback.problem;
    return html`<section class="inputs" aria-label="Input">
      ${this.#pairs(problem?.inTarget ? undefined : problem)}
      ${this.#target(problem?.inTarget && problem)}
      ${oraclePicker(optionsOf(this.state), this.#act.setOptions)}
      <div>
        ${textField("Translate a word", this.state.word ?? "", (word) => this.emit("state-change", { word }), "λ is the empty word")}
        <output class="verdict"
          >${this.translation && this.outcome?.isOpen ? "There is no result until the questions are answered." : translationNote(this.translation, this.playback.facts)}</output
        >
      </div>
    </section>`;
  }

  /** The way of the pair under the pointer, of the word to translate, or of the step's own input. */
  #paths(): Path[] | undefined {
    const [{ atEnd, shown }, pointed] = [this.playback, this.#pointed.answer];
    if (pointed?.states.length) return [{ class: undefined, states: pointed.states }];
    const step = shown?.frame.step;
    const tried = atEnd && step?.kind === "end" ? this.translation?.value : undefined;
    if (tried) return [{ class: tried.count > 0 ? "+" : "-", states: tried.path }];
    if (step?.kind !== "question" || step.question.answer === undefined) return undefined;
    return shown?.frame.paths.map(({ states }) => ({
      class: step.question.answer ? "+" : "-",
      states,
    }));
  }

  #desk(): TemplateResult {
    const { playback, outcome } = this;
    const { method, oracle } = optionsOf(this.state);
    const answerer = method === "sdt" && oracle;
    const isCurrent = playback.atEnd && !playback.problem && !playback.interrupted;
    const person = {
      used: outcome?.used ?? [],
      answer: this.#act.answer,
      takeBack: (answer: Answer) => this.edit({ answers: without(this.state.answers, answer) }),
    };
    return desk(
      playback.shown?.frame.step,
      method,
      isCurrent ? verdictNote(outcome?.verdict, answerer === "target", this.#act) : nothing,
      isCurrent && answerer === "person" ? person : undefined,
    );
  }

  #story(): TemplateResult {
    const [{ shown, facts, problem }, options] = [this.playback, optionsOf(this.state)];
    const told = shown && (problem ? OUTDATED : narrate(shown.frame.step, facts));
    return html`<section class="story" aria-label="Explanation" tabindex="-1">
      ${story(told, listing(options.method), methodPicker(options, this.#act.setOptions))}
      <details class="more">
        <summary>More</summary>
        ${checkbox("Show the transition table", this.tableWanted, (wanted) => (this.tableWanted = wanted))}
        <button
          class="link"
          ?disabled=${this.state.answers.length === 0}
          @click=${() => this.replace({ answers: [] }, "Your answers were forgotten.")}
        >
          Forget all your answers
        </button>
      </details>
      ${table(this.playback, this.tableWanted)}
    </section>`;
  }

  protected override render(): TemplateResult {
    const frame = this.playback.shown?.frame;
    const machine = stage(this.playback, {
      paths: this.#paths(),
      overlay: this.#desk(),
      decorate: frame && ((figure) => flights(frame, figure)),
      hover: (state) => void this.#hovered.ask(state),
    });
    return html`${this.#inputs()}${machine}${this.#story()}`;
  }
}
