// Files on their way in and out.

/** The core's limit, checked here so that a huge file is never read. */
export const MOST_BYTES = 50 * 1024 * 1024;

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The browser needs the address until it has begun to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** UTF-8, or the UTF-16 that spreadsheets call Unicode text. Other encodings can only be guessed. */
function decoded(bytes: Uint8Array): string {
  const marks: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };
  const encoding = marks[bytes.subarray(0, 2).join()];
  if (!encoding && bytes.subarray(0, 1024).includes(0))
    throw new Error("It is not a text file. Save a spreadsheet as CSV.");
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Error("Its text is not in UTF-8. Save it again as UTF-8, or as “CSV UTF-8”.");
  }
}

/** Rejects with a sentence about “it” if the file is too large or not text. */
export async function textOfFile(file: File, mostBytes = MOST_BYTES): Promise<string> {
  if (file.size > mostBytes) throw new Error("It is larger than the limit of 50 MB.");
  return decoded(new Uint8Array(await file.arrayBuffer()));
}
