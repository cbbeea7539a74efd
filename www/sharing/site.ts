/** The site's address. Its scripts are all one folder down. */
export const SITE = import.meta.url.replace(/[^/]*\/[^/]*$/, "");

export const pageOf = (kind: string): string => `${kind === "automata" ? "index" : kind}.html`;
