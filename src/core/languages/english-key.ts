/** Makes "Co-worker", "co worker" and "coworker" one key, as also "neighbour" and "neighbor". */
export function englishKey(lemma: string): string {
  if (/^[a-z]*$/.test(lemma) && !/our|ser|ll|ae/.test(lemma)) return lemma;
  return lemma
    .toLowerCase()
    .normalize('NFD')
    .replace(/(?<=\p{L}{3})our(?=(?:er|ite)?\b)/gu, 'or')
    .replace(/(?<=\p{L}{3})([iy])ser\b/gu, '$1zer')
    .replace(/(?<=\p{L}{3})ll(?=[eo]r\b)/gu, 'l')
    .replace(/(?<=p|gyn|an|h|pal)ae(?=[dcosm])/g, 'e')
    .replace(/[^\p{L}\p{N}]/gu, '');
}
