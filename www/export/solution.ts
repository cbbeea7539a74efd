// A worked solution: the input, the run's story and the learned machine, in Markdown or LaTeX.
import type { Span } from "../base/prose.ts";
import {
  Automaton,
  escapeLatex,
  exportTikz,
  type Picture,
  type Transducer,
} from "../library/index.ts";
import type { SolutionFormat } from "./package.ts";
import type { Paragraph, Story } from "./transcript.ts";

const MOST_LINES = 100;
const LONGEST_LINE = 200;
const MOST_DRAWN_STATES = 30;

interface Markup {
  span(span: Span): string;
  heading(text: string): string;
  listing(lines: string[]): string;
  /** The numbered paragraphs, from their titles and bodies. */
  steps(items: [string, string][]): string;
  /** A drawing of the machine, if the format has drawings. */
  figure?(tikz: string): string;
  document(blocks: string[]): string;
}

/** Emphasis must hug its text. */
const hugging = (text: string, mark: string): string =>
  text.replace(
    /^(\s*)(\S(?:.*\S)?)(\s*)$/s,
    (_, before, inner, after) => `${before}${mark}${inner}${mark}${after}`,
  );

const longestTicks = (text: string): number =>
  (text.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 0);

const MARKDOWN: Markup = {
  span({ text, math }) {
    const line = text.replace(/[\r\n]/g, " ");
    if (!math) return line.replace(/[\\`*_[\]<>&$|~#!]/g, "\\$&");
    const ticks = "`".repeat(longestTicks(line) + 1);
    return ticks.length > 1 ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
  },
  heading: (text) => `## ${text}`,
  listing(lines) {
    const fence = "`".repeat(Math.max(3, longestTicks(lines.join("\n")) + 1));
    return [fence, ...lines, fence].join("\n");
  },
  steps: (items) =>
    items.map(([title, body], i) => `${i + 1}. ${hugging(title, "**")} ${body}`).join("\n"),
  document: (blocks) => `${["# Worked solution", ...blocks].join("\n\n")}\n`,
};

const LATEX: Markup = {
  span({ text, math }) {
    const escaped = escapeLatex(text.replace(/[\u00a0\u202f]/g, " "));
    return math ? `\\textit{${escaped}}` : escaped;
  },
  heading: (text) => `\\section*{${text}}`,
  listing: (lines) =>
    [
      "\\begin{flushleft}\\ttfamily",
      ...lines.map((line) => `\\mbox{}${escapeLatex(line)}\\par`),
      "\\end{flushleft}",
    ].join("\n"),
  steps: (items) =>
    [
      "\\begin{enumerate}",
      ...items.map(([title, body]) => `\\item \\textbf{${title}} ${body}`),
      "\\end{enumerate}",
    ].join("\n"),
  figure(tikz) {
    const picture = tikz.slice(
      tikz.indexOf("\\begin{tikzpicture}"),
      tikz.lastIndexOf("\\end{document}"),
    );
    const fitted = "\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi";
    return `\\begin{center}\\resizebox{${fitted}}{!}{%\n${picture}}\\end{center}`;
  },
  document: (blocks) =>
    String.raw`\documentclass{article}
\usepackage{tikz}
\usetikzlibrary{automata, arrows.meta}
\providecommand{\codepoint}[1]{\textsf{\tiny U+#1}}
\title{Worked solution}\author{}\date{}
\begin{document}
\maketitle

${blocks.join("\n\n")}

\end{document}
`,
};

function opening(text: string): string[] {
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_LINES + 1);
  return lines.map((line, i) => {
    if (i === MOST_LINES) return "…";
    return line.length > LONGEST_LINE
      ? `${[...line.slice(0, 2 * LONGEST_LINE)].slice(0, LONGEST_LINE).join("")}…`
      : line;
  });
}

const isWhole = ({ partial, arrows }: Picture): boolean =>
  !partial && arrows.every(({ more }) => more === 0);

/** An automaton's transitions and final marks, one a line. */
function factsOf({ states, arrows }: Picture): string {
  const names = new Map(states.map(({ key, name }) => [key, name]));
  return [
    ...arrows.flatMap(({ from, to, texts }) =>
      texts.map((text) => `${names.get(from)} -${text}-> ${names.get(to)}`),
    ),
    ...states.flatMap(({ name, marks }) => marks.map((mark) => `${name}: ${mark}`)),
  ].join("\n");
}

/** `input` is the typed sample. A run that waits for an answer has no machine. */
export function writeSolution(
  format: SolutionFormat,
  input: string,
  { paragraphs, omitted, ending, picture, method }: Story,
  machine: Automaton | Transducer | undefined,
): string {
  if (format !== "markdown" && format !== "latex")
    throw new TypeError(`There is no format “${String(format)}”. Use markdown or latex.`);
  const markup = format === "latex" ? LATEX : MARKDOWN;
  const prose = (spans: Span[]): string =>
    spans
      .map((span) => markup.span(span))
      .join("")
      .trim();
  const item = ({ title, sentences }: Paragraph): [string, string] => [
    prose(title).replace(/[^.?!]$/u, "$&."),
    sentences.map(prose).join(" "),
  ];
  const [result = "", question = ""] = ending ? item(ending) : [];
  const drawn = machine && machine.stateCount <= MOST_DRAWN_STATES;
  // A machine's own text numbers its states, which the steps do not.
  const named = machine instanceof Automaton && picture && isWhole(picture) ? picture : undefined;
  const blocks = [
    markup.heading("Input"),
    markup.listing(opening(input)),
    method && prose([{ text: method, math: false }]),
    paragraphs.length > 0 && `${markup.heading("Steps")}\n\n${markup.steps(paragraphs.map(item))}`,
    omitted > 0 &&
      `The run goes on in this way. Stages left out here: ${omitted.toLocaleString("en")}.`,
    markup.heading(result.replace(/\.$/, "")),
    drawn && markup.figure?.(named ? exportTikz(named).text : machine.write("tikz")),
    machine ? markup.listing(opening(named ? factsOf(named) : machine.write("text"))) : question,
  ];
  return markup.document(blocks.filter((block) => typeof block === "string"));
}
