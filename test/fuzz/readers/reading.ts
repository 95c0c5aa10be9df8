/** What a parser that shares no code with ours makes of a file. */
export interface Reading {
  /** All that a translation must leave as it is. */
  structure: unknown;
  /** The words that a user of the file sees: in a bilingual file, its targets. */
  shown: string;
  /** The English of a bilingual file. */
  source?: string;
  /** What the program that uses the file would object to. */
  complaints?: string[];
}

export interface Reader {
  /** Throws for a file that is not well formed. A translation comes with its `original`. */
  read(content: string, original?: string): Reading;
  /** The characters that the format has to spell in another way, or adds. */
  respelt?: RegExp;
}
