// The page for an <iframe>: one element, with the state and the look that its address gives.
import type { AnyState } from "../embed/api.ts";
import "../embed/statefold.ts";
import { parametersOf, stateOfLink } from "../sharing/links.ts";
import { problemOf } from "../workers/problem.ts";

const parameters = parametersOf(location);
const main = document.querySelector("main")!;
addEventListener("hashchange", () => location.reload());

// A frame cannot see whether its host is dark, and most are light.
document.documentElement.style.colorScheme =
  { dark: "dark", auto: "light dark" }[parameters.get("theme") ?? ""] ?? "light";

try {
  const element = document.createElement("statefold-playground");
  for (const name of ["panels", "autoplay"].filter((name) => parameters.has(name)))
    element.setAttribute(name, parameters.get(name)!);
  element.state = (await stateOfLink(parameters, "automata")) as AnyState;
  main.append(element);
} catch (error) {
  main.append(`This figure could not be opened. ${problemOf(error).message}`);
}
