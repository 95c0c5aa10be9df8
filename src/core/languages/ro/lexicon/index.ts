import type { GrammaticalNumber } from '../../../gender';
import { lazy } from '../../../lazy';
import type { ReadResource } from '../../../resources';
import { UNKNOWN } from '../../../translation/engine';
import { englishKey } from '../../english-key';
import type { RoleForms, RoleWord, TargetLanguage } from '../../target-language';
import type { Noun, NounPair } from '../inflection/noun';
import { normaliseRomanian } from '../spelling';
import { restoreCapitals } from './capitals';
import { loadDictionary, type Dictionary } from './dictionary';
import { guessByEnding, type GuessedReading } from './guess';
import { loadNouns, type DisputedFeminine } from './nouns';
import { formKey, indexReadings, type NounReading } from './readings';
import { loadRoles, type Role, type Sense } from './roles';
import { loadServesBoth } from './serves-both';
import { readTable } from './table';
import { checkUserRoles, createUserRole, type UserRole } from './user-roles';

export interface RomanianOptions {
  /** For a rare or disputed feminine: "doamna ministru" (title) or "ministra" (suffix). */
  disputedFeminine: DisputedFeminine;
  /** They win over the built-in entries. */
  roles: readonly UserRole[];
}

/** What the grammar asks about single words. */
export interface Lexicon {
  dictionary: Dictionary;
  /** All that a form of one or more words can be in the lexicon, in any letter case. */
  readingsOf(form: string): readonly NounReading[];
  /** Whether the masculine may name a woman: "ea este medic", "doamna director". */
  servesBoth(pair: NounPair): boolean;
}

export interface Romanian extends TargetLanguage, Lexicon {
  code: 'ro';
  /** By singular English lemma. An unlisted role of several words is not guessed from its head. */
  roleOf(english: string): Role | undefined;
  /** The lexicon's readings if it has the form, else guesses from its ending; likeliest first. */
  guessReadings(form: string): GuessedReading[];
  /** Normalises, and writes the Ș, Ț, Ă or Â behind each `UNKNOWN` that can be one. */
  restoreSpelling(text: string): string;
}

/** Cheap to call: each file is read when it is first needed. */
export function createRomanian(
  read: ReadResource,
  { disputedFeminine = 'title', roles: entries = [] }: Partial<RomanianOptions> = {},
): Romanian {
  checkUserRoles(entries);
  const pairs = lazy(() => loadNouns(read, disputedFeminine));
  const builtInRoles = lazy(() => byEnglish(loadRoles(read, pairs())));
  const userRoles = lazy(() =>
    byEnglish(
      entries.map((entry) =>
        createUserRole(entry, pairs(), builtInRoles().get(englishKey(entry.english))),
      ),
    ),
  );
  const readings = lazy(() =>
    indexReadings([...[...userRoles().values()].flatMap((role) => role.senses), ...pairs()]),
  );
  const capitals = lazy(
    () => new Map(readTable(read, 'capitals').map(([context = '', fill = '']) => [context, fill])),
  );

  const roleOf = (english: string) => {
    const key = englishKey(english);
    return userRoles().get(key) ?? builtInRoles().get(key);
  };
  const readingsOf = (form: string) => readings()(formKey(form));
  const senseOf = ({ kind, lemma }: RoleWord) =>
    kind === 'noun' || kind === 'unlisted' ? roleOf(lemma)?.senses[0] : undefined;

  return {
    code: 'ro',
    name: 'Romanian',
    roleOf,
    readingsOf,
    dictionary: loadDictionary(read),
    servesBoth: (pair) => loadServesBoth(read)(pair),
    guessReadings(form) {
      const known = readingsOf(form).map((reading) => ({ ...reading, confidence: 1 }));
      return known.length > 0 ? known : guessByEnding(form);
    },
    restoreSpelling(text) {
      const normal = normaliseRomanian(text);
      return normal.includes(UNKNOWN) ? restoreCapitals(normal, capitals()) : normal;
    },
    formsOf(word) {
      const sense = senseOf(word);
      return sense && formsOfSense(sense, word.number);
    },
    showsGender(word) {
      const sense = senseOf(word);
      // The few animals with a noun for each sex are all listed.
      return sense ? sense.status !== 'fixed' : word.category !== 'animal';
    },
  };
}

function byEnglish(roles: Role[]): Map<string, Role> {
  return new Map(roles.map((role) => [englishKey(role.english), role]));
}

function formsOfSense(sense: Sense, number: GrammaticalNumber): RoleForms {
  const show = (noun: Noun) => noun.form({ number, definite: true, case: 'direct' });
  const forms = { masculine: show(sense.masculine), feminine: show(sense.feminine) };
  if (sense.status === 'standard') return forms;
  if (sense.status === 'fixed') {
    const { lemma, gender } = sense.masculine;
    return { ...forms, note: `“${lemma}” is grammatically ${gender}, whoever it names.` };
  }
  const note = sense.otherFeminine
    ? `The feminine is rare or disputed: “${show(sense.otherFeminine)}” is also used.`
    : `“${sense.masculine.lemma}” has no feminine form in common use.`;
  return { ...forms, note };
}
