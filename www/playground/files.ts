/** The core's limit, checked here so that a huge file is never read. */
const MOST_BYTES = 50 * 1024 * 1024;

export async function readFile(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than the limit of 50 MB.`);
  return file.text();
}
