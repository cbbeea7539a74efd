// A page that is nothing but the playground. Its <body> names the kind.
import { SITE } from "../sharing/site.ts";
import { prepareCore } from "../workers/core.ts";
import { Desk } from "./desk.ts";

prepareCore();
void new Desk(document.body.dataset.kind!, SITE).open();
