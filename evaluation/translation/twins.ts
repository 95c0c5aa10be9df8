const PAIRS = `un/o unui/unei cel/cea celui/celei cei/cele al/a ai/ale unul/una unii/unele el/ea
  ei/ele lui/ei meu/mea mei/mele tău/ta tăi/tale său/sa săi/sale nostru/noastră nou/nouă noul/noua
  noului/noii noii/noile rău/rea doi/două doilea/doua toți/toate alt/altă alți/alte celălalt/cealaltă
  ăsta/asta ăla/aia câți/câte câțiva/câteva domnul/doamna domnului/doamnei`.split(/\s+/);

/** Object pronouns move with gender, and a disputed feminine gains a title. */
const MOVING =
  /(?<!\p{L})(?:îl|îi|l|i|le|o|un|doamn[aăe]i?|domn(?:ul)?(?:ui|e)?|femei[aei]?)(?!\p{L})/gu;

/** Whether twins differ in more than the endings of words and the short words that agree. */
export function differsBeyondGender(masculine: string, feminine: string): boolean {
  const [a, b] = [wordsOf(masculine), wordsOf(feminine)];
  return (
    a.length !== b.length ||
    a.some((word, at) => {
      const other = b[at] ?? '';
      if (word === other || PAIRS.includes(`${word}/${other}`)) return false;
      const isNounBehindTitle = word.startsWith(other) && /doamn|femei/i.test(feminine);
      return (
        !isNounBehindTitle && (stem(word) !== stem(other) || !/[ăae]$|[ei]i$|lor$/.test(other))
      );
    })
  );
}

function wordsOf(text: string): string[] {
  const joined = text
    .toLowerCase()
    .replace(/(ând|ind)u-/g, '$1-')
    .replace(/(?<!\p{L})n-/gu, 'nu ');
  return joined.replace(MOVING, '').match(/[\p{L}\p{N}]+/gu) ?? [];
}

function stem(word: string): string {
  return word
    .normalize('NFD')
    .replace(/\p{M}|(?<=[eo])a/gu, '')
    .slice(0, 3);
}
