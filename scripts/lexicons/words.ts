import { loadEnglishLexicon } from '../../src/core/people/english/lexicon';
import { createTypoFinder } from '../../src/core/people/english/typos';
import { stemsOfParticiple, stemsOfSForm } from '../../src/core/people/english/vocabulary';
import { readResource } from '../../src/host/resources';
import { nameKey, readAdditions, readPackageFile, writeTable } from './files';
import { readDictionary } from './hunspell';

const additionsLabelled = (wanted: string) =>
  readAdditions('added-words').flatMap(({ label, entry }) => (label === wanted ? entry : []));

/** Regular inflections are left out: the reader works them out. */
export function writeWords(): void {
  const forms = new Set(
    [...readDictionary('dictionary-en')].filter((form) => /^[a-z]+$/.test(form)),
  );
  for (const name of additionsLabelled('name')) forms.delete(name);
  const isVerb = (word: string) =>
    forms.has(word) &&
    sForms(word).some((form) => forms.has(form)) &&
    gerunds(word).some((form) => forms.has(form));
  const isInflection = (word: string) =>
    stemsOfSForm(word).some((stem) => forms.has(stem)) || stemsOfParticiple(word).some(isVerb);
  const kindOf = (word: string) => {
    if (isVerb(word)) return '\tv';
    return sForms(word).some((form) => forms.has(form)) ? '\tn' : '';
  };
  const rows = [...forms].filter((word) => kindOf(word) !== '' || !isInflection(word));
  writeTable(
    'words',
    'From dictionary-en (SCOWL; MIT and BSD).\n# word\tv (can be a verb) or n (takes an -s)',
    rows.map((word) => word + kindOf(word)),
  );
}

function sForms(word: string): string[] {
  return [`${word}s`, `${word}es`, word.replace(/y$/, 'ies')].filter((form) =>
    stemsOfSForm(form).includes(word),
  );
}

function gerunds(word: string): string[] {
  return [`${word.replace(/e$/, '')}ing`, `${word}ing`, `${word}${word.at(-1)}ing`];
}

/** Of all real words, only those that could be taken for a typo need to be shipped. */
export function writeLookalikes(): void {
  const lexicon = loadEnglishLexicon(readResource);
  const findTypo = createTypoFinder(lexicon.nouns);
  const real = [
    ...readPackageFile('word-list', 'words.txt').split('\n'),
    ...readDictionary('dictionary-en'),
    ...additionsLabelled('lookalike'),
  ].map(nameKey);
  writeTable(
    'lookalikes',
    'From word-list (MIT) and dictionary-en (SCOWL; MIT and BSD), with model-written additions.',
    real.filter((word) => !lexicon.vocabulary().isOrdinary(word) && findTypo(word)),
  );
}
