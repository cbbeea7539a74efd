// The element as the site serves it, to its own lessons and to other pages.
import { SITE } from "../sharing/site.ts";
import { PlaygroundElement } from "./element.ts";

PlaygroundElement.site = SITE;
