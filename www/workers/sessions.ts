// Every kind of session that the core's worker can hold.
import { AutomataSession } from "../automata/session.ts";

export const sessions = {
  automata: AutomataSession,
};

export type Sessions = typeof sessions;
