// Every kind of session that the core's worker can hold.
import { ExploreSession } from "../automata/explore/session.ts";
import { FilesSession } from "../export/session.ts";
import { LabSession } from "../lab/session.ts";
import { SearchSpaceSession } from "../search-space/session.ts";
import { TheorySession } from "../theory/session.ts";
import { TransducersSession } from "../transducers/session.ts";

export const sessions = {
  files: FilesSession,
  automata: ExploreSession,
  lab: LabSession,
  searchSpace: SearchSpaceSession,
  theory: TheorySession,
  transducers: TransducersSession,
};

export type Sessions = typeof sessions;
