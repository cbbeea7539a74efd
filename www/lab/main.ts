// The lab's page: three sections, each an element.
import "./curves.ts";
import "./experiments.ts";
import "./testing.ts";
