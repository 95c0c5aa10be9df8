const PAIRS = `un/o unui/unei cel/cea celui/celei cei/cele al/a ai/ale unul/una unii/unele el/ea
  ei/ele lui/ei meu/mea mei/mele tău/ta tăi/tale său/sa săi/sale nostru/noastră
  nou/nouă noul/noua noului/noii noii/noile rău/rea doi/două doilea/doua
  toți/toate alt/altă alți/alte celălalt/cealaltă însuți/însăți însumi/însămi
  însuși/însăși niciun/nicio vreun/vreo ni/ne vi/v mi/m ăsta/asta ăla/aia
  câți/câte câțiva/câteva domnul/doamna domnului/doamnei`.split(/\s+/);

/** Object pronouns move with gender, and a disputed feminine gains a title. */
const MOVING =
  /(?<!\p{L})(?:îl|îi|l|i|le|o|un|doamn[aăe]i?|domn(?:ul)?(?:ui|e)?|femei[aei]?)(?!\p{L})/gu;

/**
 * Whether twins differ in more than the endings of words and the short words that agree. Right
 * twins, if given, show pairs that share no stem, such as "motan" and "pisică".
 */
export function differsBeyondGender(
  masculine: string,
  feminine: string,
  rightTwins: readonly string[] = [],
): boolean {
  const [one = [], other = []] = rightTwins.map(wordsOf);
  const changing = [...one, ...other].filter((word) => one.includes(word) !== other.includes(word));
  const areTwins = (his: string, hers = '') => {
    if (his === hers || PAIRS.includes(`${his}/${hers}`)) return true;
    if (changing.includes(his) && changing.includes(hers)) return true;
    if (his.startsWith(hers) && /doamn|femei/i.test(feminine)) return true;
    return stem(his) === stem(hers) && /[ăae]$|[ei]i$|lor$/.test(hers);
  };
  const [a, b] = [wordsOf(masculine), wordsOf(feminine)];
  return a.length !== b.length || a.some((word, at) => !areTwins(word, b[at]));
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
