interface Candidate {
  installed: boolean;
  /** The codes of its target languages, where they are known. */
  languages?: readonly string[];
}

export function maySuit({ languages }: Pick<Candidate, 'languages'>, code: string): boolean {
  return languages?.includes(code) ?? true;
}

/** The preferred model if it may write the language. Else one that does, an installed one first. */
export function modelFor<Model extends Candidate>(
  code: string,
  preferred: Model,
  all: readonly Model[],
): Model | undefined {
  if (maySuit(preferred, code)) return preferred;
  const fitting = all.filter(({ languages }) => languages?.includes(code));
  return fitting.find(({ installed }) => installed) ?? fitting[0];
}
