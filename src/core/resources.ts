/** Reads a text file that ships under `models/`, such as `lexicons/ro/roles.tsv`. */
export type ReadResource = (path: string) => string;
