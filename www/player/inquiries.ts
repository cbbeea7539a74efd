// The worker's answers about a learned machine.
import type { Target } from "../embed/api.ts";
import {
  Automaton,
  type CompareOptions,
  type MachineFormat,
  readAutomaton,
  readRegex,
  readTarget,
  readTransducer,
  Transducer,
} from "../library/index.ts";
import { type Attempt, attempt } from "../workers/problem.ts";

export type Machine = Automaton | Transducer;

function targetFor({ reading, alphabet }: Automaton, target: Target): Automaton {
  if (typeof target === "string") return readTarget(target, { reading, alphabet });
  if ("machine" in target) return readAutomaton(target.machine);
  return readRegex(target.regex, { reading, alphabet });
}

const answers = {
  machine: (machine: Machine, format: MachineFormat = "text") => ({
    stateCount: machine.stateCount,
    text: machine.write(format),
  }),

  export: (machine: Machine, format: MachineFormat) => machine.export(format),

  data: (machine: Machine) => ({ translates: machine instanceof Transducer, bytes: machine.bytes }),

  classify(machine: Machine, word: string) {
    if (machine instanceof Automaton) return machine.classify(word);
    throw new Error("A transducer does not classify. Ask for a word’s translations.");
  },

  translations(machine: Machine, input: string) {
    if (machine instanceof Transducer) return machine.translate(input);
    throw new Error("An automaton does not translate. Ask it to classify a word.");
  },

  difference(machine: Machine, target: Target, { unknown = "negative" }: CompareOptions = {}) {
    if (machine instanceof Automaton)
      return machine.difference(targetFor(machine, target), { unknown });
    if (typeof target === "object" && "regex" in target)
      throw new Error("A transducer is compared with a machine, not a regular expression.");
    return machine.difference(readTransducer(typeof target === "string" ? target : target.machine));
  },
};

export type InquiryName = keyof typeof answers;
export type Answer<Name extends InquiryName> = ReturnType<(typeof answers)[Name]>;
export type InquiryArguments<Name extends InquiryName> =
  Parameters<(typeof answers)[Name]> extends [Machine, ...infer Rest] ? Rest : never;

export interface Inquiry {
  name: InquiryName;
  args: unknown[];
}

export function inquire(result: () => Machine, { name, args }: Inquiry): Attempt<unknown> {
  const answer = answers[name] as (machine: Machine, ...args: unknown[]) => unknown;
  return attempt(() => answer(result(), ...args));
}
