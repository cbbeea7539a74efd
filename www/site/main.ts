// A page that is nothing but the playground. Its <body> names the kind.
import { SITE } from "../sharing/site.ts";
import { prepareLayouts } from "../workers/layouts.ts";
import { Desk } from "./desk.ts";

prepareLayouts();
await new Desk(document.body.dataset.kind!, SITE).open();
