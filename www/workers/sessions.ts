// Every kind of session that the core's worker can hold.
import { ExploreSession } from "../explore/session.ts";

export const sessions = {
  automata: ExploreSession,
};

export type Sessions = typeof sessions;
