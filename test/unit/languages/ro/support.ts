import assert from 'node:assert/strict';
import { createRomanian, type Romanian } from '../../../../src/core/languages/ro/lexicon';
import {
  ALL_FEATURES,
  type Case,
  type Noun,
} from '../../../../src/core/languages/ro/inflection/noun';
import type { Sense } from '../../../../src/core/languages/ro/lexicon/roles';
import { readResource } from '../../../../src/host/resources';

export const romanian = createRomanian(readResource);

export function senseOf(english: string, language: Romanian = romanian): Sense {
  const role = language.roleOf(english);
  assert.ok(role, `"${english}" is not in the lexicon`);
  return role.senses[0];
}

/** One case of a noun: singular, the singular, plural, the plural. */
export function formsIn(nounCase: Case, noun: Noun): string {
  return ALL_FEATURES.filter((features) => features.case === nounCase)
    .map((features) => noun.form(features))
    .join(', ');
}
