import type { Problem } from "../workers/problem.ts";
import type { Answer, InquiryArguments, InquiryName } from "./inquiries.ts";
import type { Playback } from "./playback.ts";

export const errorOf = ({ message, lines }: Problem): Error =>
  Object.assign(new Error(message), { lines });

/** Asks the worker about a player's learned machine. A bad question leaves the player as it is. */
export async function ask<Name extends InquiryName>(
  playback: Playback<unknown>,
  name: Name,
  ...args: InquiryArguments<Name>
): Promise<Answer<Name>> {
  const answer = await playback.ask((run) => run.inquire({ name, args }));
  if (!answer || answer.problem) throw errorOf(answer?.problem ?? playback.problem!);
  return answer.value as Answer<Name>;
}
