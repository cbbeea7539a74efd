// A drawing as a file that needs no style sheet, so that Inkscape and LaTeX show it as the page does.
import { html, render } from "lit";
import type { Diagram } from "../drawing/diagram.ts";
import { shapes } from "../drawing/shapes.ts";

const MARGIN = 8;
const PNG_SCALE = 3;
/** Phones refuse a larger canvas. */
const LONGEST_SIDE = 4096;

const STROKE = ["stroke-width", "stroke-dasharray"];
const INHERITED = [
  "font-family",
  "font-size-adjust",
  "text-anchor",
  "stroke-linecap",
  "stroke-linejoin",
];
const FONT = ["font-size", "font-style"];

/** Any CSS colour as `#rrggbb` and an opacity, which every SVG reader knows. */
function plainColours(): (colour: string) => [string, number] {
  const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  return (colour) => {
    pixel.clearRect(0, 0, 1, 1);
    pixel.fillStyle = colour === "none" ? "transparent" : colour;
    pixel.fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0, alpha = 0] = pixel.getImageData(0, 0, 1, 1).data;
    const hex = [r, g, b].map((part) => part.toString(16).padStart(2, "0")).join("");
    return [alpha === 0 ? "none" : `#${hex}`, Math.round(alpha / 2.55) / 100];
  };
}

/** The attributes that give a shape its look; none if it cannot be seen. */
function lookOf(
  shape: Element,
  plain: ReturnType<typeof plainColours>,
): [string, string][] | undefined {
  const style = getComputedStyle(shape);
  const copied = (names: string[]): [string, string][] =>
    names.map((name) => [name, style.getPropertyValue(name).replaceAll("px", "")]);
  const opacity = style.opacity === "1" ? [] : copied(["opacity"]);
  if (shape.localName === "g") return opacity;
  const [fill, stroke] = [plain(style.fill), plain(style.stroke)];
  if (fill[1] === 0 && stroke[1] === 0) return undefined;
  const paint = (name: string, [colour, alpha]: [string, number]): [string, string][] =>
    alpha % 1 === 0
      ? [[name, colour]]
      : [
          [name, colour],
          [`${name}-opacity`, String(alpha)],
        ];
  return [
    ...opacity,
    ...paint("fill", fill),
    ...(stroke[1] > 0 ? [...paint("stroke", stroke), ...copied(STROKE)] : []),
    ...(shape.localName === "text" ? copied(FONT) : []),
  ];
}

/** XML cannot hold control characters or half a surrogate pair, even escaped. */
const forXml = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "\ufffd");

function copyOf(shape: Element, plain: ReturnType<typeof plainColours>): Element[] {
  const look = lookOf(shape, plain);
  if (!look) return [];
  const copy = document.createElementNS(shape.namespaceURI, shape.localName);
  for (const { name, value } of shape.attributes)
    if (!["opacity", "data-key"].includes(name))
      copy.setAttribute(name, forXml(value.replace(/\s+/g, " ").trim()));
  look.forEach(([name, value]) => copy.setAttribute(name, value));
  if (shape.localName === "text") copy.append(forXml(shape.textContent));
  else copy.append(...[...shape.children].flatMap((child) => copyOf(child, plain)));
  return [copy];
}

function standalone(drawn: SVGSVGElement): SVGSVGElement {
  const { x, y, width, height } = drawn.getBBox();
  const box = [x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN].map(Math.round);
  const image = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const style = getComputedStyle(drawn);
  for (const name of INHERITED) image.setAttribute(name, style.getPropertyValue(name));
  image.setAttribute("viewBox", box.join(" "));
  image.setAttribute("width", String(box[2]));
  image.setAttribute("height", String(box[3]));
  const plain = plainColours();
  image.append(...[...drawn.children].flatMap((shape) => [...copyOf(shape, plain), "\n"]));
  return image;
}

/** What a diagram shows, at rest and in the light theme. */
export function svgOf(diagram: Diagram): string {
  const { figure, classes, paths } = diagram;
  const bench = document.createElement("div");
  bench.style.cssText = "position: fixed; visibility: hidden; color-scheme: light";
  render(html`<svg class="figure">${shapes(figure!, { classes, paths })}</svg>`, bench);
  diagram.after(bench);
  try {
    return `${new XMLSerializer().serializeToString(standalone(bench.querySelector("svg")!))}\n`;
  } finally {
    bench.remove();
  }
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) =>
    Math.max(1, Math.round(side * scale)),
  ) as [number, number];
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d")!;
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return canvas.convertToBlob();
}
