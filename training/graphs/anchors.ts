import { distance } from 'fastest-levenshtein';

const MIN_LIKENESS = 0.6;

/** Model-written. Look-alikes alone would favour heads that only match spelling. */
const GLOSSARY = new Map(
  Object.entries({
    and: /^si$/,
    or: /^sau$/,
    but: /^dar$/,
    with: /^cu$/,
    after: /^dupa$/,
    when: /^cand$/,
    because: /^deoarece$/,
    very: /^foarte$/,
    many: /^mult/,
    first: /^prim/,
    two: /^do(i|ua)$/,
    new: /^no(u|ua|i)$/,
    good: /^bun/,
    old: /^vech/,
    young: /^tanar/,
    year: /^an(ul)?$/,
    years: /^ani/,
    day: /^zi(ua)?$/,
    time: /^timp/,
    work: /^munc/,
    life: /^viat/,
    book: /^carte/,
    house: /^cas[ae]/,
    money: /^bani/,
    war: /^razboi/,
    death: /^moarte/,
    name: /^nume/,
    woman: /^feme/,
    man: /^(barbat|om(ul)?)/,
    actress: /^actrit/,
    child: /^copil/,
    father: /^tat/,
    mother: /^mam/,
    wife: /^soti/,
    son: /^fiu/,
    daughter: /^fiic/,
    friend: /^prieten/,
    king: /^rege/,
    teacher: /^profeso/,
    lawyer: /^avocat/,
    driver: /^.?ofer/,
    nurse: /^asistent/,
    writer: /^scriito/,
    developer: /^dezvoltat/,
    accountant: /^contabil/,
    physician: /^medic/,
    cook: /^bucatar/,
    baker: /^brutar/,
    tailor: /^croitor/,
    asked: /^(cerut|intrebat)$/,
    told: /^spus$/,
    said: /^(spus|declarat)$/,
    helped: /^ajutat$/,
    wanted: /^(dorit|vrut|dorea)$/,
    bought: /^cumparat$/,
    found: /^gasit$/,
    gave: /^dat$/,
  }),
);

/**
 * The links that can be told without a model: the start of the source word, by the start of the
 * target word. A word that stands equally often on both sides is linked in order.
 */
export function anchorsOf(source: string, target: string): Map<number, number> {
  const [sourceWords, targetWords] = [wordsOf(source), wordsOf(target)];
  return new Map(
    targetWords.flatMap((to): [number, number][] => {
      const origins = sourceWords.filter((from) => translates(from.text, to.text));
      const twins = targetWords.filter(({ text }) =>
        origins.some((from) => translates(from.text, text)),
      );
      const origin = origins.length === twins.length ? origins[twins.indexOf(to)] : undefined;
      return origin ? [[to.start, origin.start]] : [];
    }),
  );
}

function wordsOf(text: string): { text: string; start: number }[] {
  return [...text.matchAll(/[\p{L}\p{N}\uFFFD]+/gu)].map(({ 0: word, index }) => ({
    text: word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase(),
    start: index,
  }));
}

function translates(english: string, romanian: string): boolean {
  const known = GLOSSARY.get(english);
  if (known) return known.test(romanian);
  const length = Math.max(english.length, romanian.length);
  return english.length > 3 && 1 - distance(english, romanian) / length >= MIN_LIKENESS;
}
