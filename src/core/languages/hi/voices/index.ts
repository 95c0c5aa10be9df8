import type { Sighting } from '../../../check/proofreader';
import type { Party } from '../../../voices/voices';
import { numberOfParty } from '../../parties';
import { agreeingInClause, statesGender } from '../grammar/agreement';
import { parse } from '../grammar/clauses';
import { sightingsOf } from '../grammar/sightings';
import type { Lexicon } from '../lexicon';
import { voicedClauses } from './subjects';

/** All that agrees with "I", "we" or "you", a sighting a clause. */
export function readVoices(
  text: string,
  lexicon: Lexicon,
  prefersGlide: boolean,
): Sighting<Party>[] {
  return parse(text, lexicon)
    .flatMap((sentence) => voicedClauses(sentence, lexicon))
    .flatMap(({ clause, pronoun, party, word }) => {
      const subjectEnd = word && word.start < clause.verb.first.start ? word.end : 0;
      const words = agreeingInClause(clause, subjectEnd, {
        number: numberOfParty(party),
        isPlural: pronoun !== 'मैं' && pronoun !== 'तू',
        prefersGlide,
        lexicon,
      });
      return statesGender(words) ? [] : sightingsOf(words, party);
    });
}
