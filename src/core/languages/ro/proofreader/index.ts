import type { Romanian } from '..';
import type { Proofreader } from '../../../check/proofreader';
import { GENDERS, oppositeGender } from '../../../gender';
import type { ReadResource } from '../../../resources';
import { PARTIES } from '../../../voices/voices';
import { createRomanianVoicing } from '../voices';

export function createRomanianProofreader(language: Romanian, read: ReadResource): Proofreader {
  const voicing = createRomanianVoicing(language, read);
  return {
    readPair: ({ target }) => ({ sightings: [], disagreements: language.checker.check(target) }),
    readVoices: (text) =>
      PARTIES.flatMap((of) =>
        GENDERS.flatMap((shows) =>
          voicing
            .agree(text, of, oppositeGender(shows))
            .edits.map((edit) => ({ start: edit.start, end: edit.end, of, shows, flip: [edit] })),
        ),
      ),
  };
}
