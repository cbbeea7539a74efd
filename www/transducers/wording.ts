// Pieces that the sentences about transducers share.
import type { TreeCut } from "../library/index.ts";

const MOST_NAMED = 6;

export const subscript = (index: number): string =>
  String(index).replace(/\d/g, (digit) => String.fromCharCode(0x2080 + Number(digit)));

/** Gᵢ of Theorem 19. */
export const chainName = (index: number): string => `G${subscript(index)}`;

/** A set of `size` strings, of which the first are `members`. */
export function setText({ members, size }: Omit<TreeCut, "nodes">, most = MOST_NAMED): string {
  const named = members.slice(0, most);
  return `{${[...named, ...(size > named.length ? ["…"] : [])].join(", ")}}`;
}

export const pairText = ({ input, output }: { input: string; output: string }): string =>
  `${input || "λ"} → ${output || "λ"}`;
