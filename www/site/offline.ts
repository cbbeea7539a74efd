// The page that runs from a disk. It is every kind's page in one, and its fragment names the kind.
import { KIND_NAMES } from "../playground/kinds.ts";
import { Desk } from "./desk.ts";

const named = (): string | undefined => KIND_NAMES.find((name) => location.hash === `#${name}`);

addEventListener("popstate", () => (desk.kind = named() ?? "automata"));
const desk = new Desk(named() ?? "automata", undefined);
void desk.open();
