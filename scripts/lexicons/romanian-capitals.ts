/** Writes `models/lexicons/ro/capitals.tsv`. Run with `npx tsx`. */
import { writeFileSync } from 'node:fs';
import { contextOf, GAP, WIDEST_CONTEXT } from '../../src/core/languages/ro/lexicon/capitals';
import { resourcePath } from '../../src/host/resources';
import { readParadigms } from './hunspell';

const HEADER = `# Which of Ș Ț Ă Â fills a gap (*). The widest context that fits wins; ^ and $ are the ends of the
# word, and _ is another gap. Made by scripts/lexicons/romanian-capitals.ts from dictionary-ro.
# Derived from the Romanian Hunspell dictionary, Copyright (C) 2005-2013 Rospell Team. This file is
# under the Mozilla Public License 1.1 (https://www.mozilla.org/MPL/1.1/), without any warranty.
context\tcapitals`;

/** The dictionary has no frequencies. These win over rarer words that differ only in a gap. */
const COMMON_WORDS = new Set(
  `și ăsta ăla ăștia ăia așa aș ați șa șase șef șir șoc șocul șold șut șapte știi știa ști țap țară
  țara țări țării țel țelul ține țin ții ție țipă țipa țese țesut că să vă mă dă fă dacă după până
  când cât câte câți către încă fără față lângă între două nouă toți mulți poți ești oraș viață
  său tău rău râu rând sân mână mâna pâine română român țărm șanț preț soț hoț coș moș pași îți își deși decât
  încât același aceeași aceiași aceleași cărți părți câțiva`.split(/\s+/),
);
const COMMON_WEIGHT = 50;
const NAME_WEIGHT = 0.3;
/** Inside words in capitals, a context must mend this much to earn its line. */
const LEAST_INNER_GAIN = 0.5;

interface Gap {
  word: string;
  index: number;
  capitals: string;
  weight: number;
}

function gapsOf(written: string, weight: number): Gap[] {
  const runs = written.match(/[ȘȚĂÂ]+/g) ?? [];
  const word = written.replace(/[ȘȚĂÂ]+/g, GAP);
  // With no letter beside it, a gap is a symbol.
  if (word === GAP) return [];
  let index = -1;
  return runs.map((capitals) => {
    index = word.indexOf(GAP, index + 1);
    return { word, index, capitals, weight };
  });
}

/** Each word as it opens a sentence, and in capitals. */
function* dictionaryGaps(): Generator<Gap> {
  for (const forms of readParadigms('dictionary-ro')) {
    const words = forms.filter((form) => /^\p{L}{2,}$/u.test(form));
    for (const word of words) {
      const isName = word !== word.toLowerCase();
      // A verb's many forms must not outvote a noun's few.
      const share = (isName ? NAME_WEIGHT : 1) / Math.sqrt(words.length);
      const weight = COMMON_WORDS.has(word) ? COMMON_WEIGHT : share;
      yield* gapsOf(word.charAt(0).toUpperCase() + word.slice(1), weight);
      yield* gapsOf(word.toUpperCase(), weight);
    }
  }
}

/** Splits the gaps by ever wider context, and keeps a context where it changes the answer. */
function* contextLines(gaps: Gap[], width: number, inherited = ''): Generator<string> {
  const groups = new Map<string, Gap[]>();
  for (const gap of gaps) {
    const context = contextOf(gap.word, gap.index, width);
    const group = groups.get(context);
    if (group) group.push(gap);
    else groups.set(context, [gap]);
  }
  for (const [context, group] of groups) {
    const votes = new Map<string, number>();
    for (const { capitals, weight } of group) {
      votes.set(capitals, (votes.get(capitals) ?? 0) + weight);
    }
    const [best, weight] = [...votes].reduce((a, b) => (b[1] > a[1] ? b : a));
    const leastGain = inherited === '' || /^\^\*\p{Ll}/u.test(context) ? 0 : LEAST_INNER_GAIN;
    const kept = weight - (votes.get(inherited) ?? 0) > leastGain;
    if (kept) yield `${context}\t${best}`;
    if (votes.size > 1 && width < WIDEST_CONTEXT) {
      yield* contextLines(group, width + 1, kept ? best : inherited);
    }
  }
}

const lines = [...new Set(contextLines([...dictionaryGaps()], 2))].sort();
writeFileSync(resourcePath('lexicons/ro/capitals.tsv'), `${[HEADER, ...lines].join('\n')}\n`);
