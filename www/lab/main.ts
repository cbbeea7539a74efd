// The lab's page: three sections, each an element.
import { keepFocus } from "../base/focus.ts";
import "./curves.ts";
import "./experiments.ts";
import "./testing.ts";

keepFocus(document.querySelector("main")!);
