import type { Sighting } from '../../../check/proofreader';
import { overlaps } from '../../../text/span';
import { PARTIES, type Party } from '../../../voices/voices';
import { numberOfParty } from '../../parties';
import { STATES } from '../grammar/clauses/word-classes';
import { parseSentence, type Parse } from '../grammar/parse';
import { partyOf, partyPredicates } from '../grammar/parties';
import type { Phrase } from '../grammar/phrases';
import { nounFlip } from '../grammar/phrases/flip';
import { keyAt, wordOf, type Link, type Sentence } from '../grammar/sentence';
import { EITHER_SEX } from '../grammar/titles';
import { looseLinks } from './loose';
import { namesOfParties } from './nouns';

/** Every word that agrees with "I", "we" or "you", in the order of the text. */
export function partySightings(sentence: Sentence): Sighting<Party>[] {
  const parse = parseSentence(sentence);
  const anyone = Object.fromEntries(PARTIES.map((party) => [party, 'feminine']));
  const predicates = partyPredicates(sentence, { parties: anyone });
  const sighted = (of: Party, links: readonly Link[]) =>
    links.flatMap(({ start, end, text, shows, flip, doubtful }) =>
      doubtful || EITHER_SEX.test(text) ? [] : [{ start, end, of, shows, flip }],
    );
  const found = [
    ...namesOfParties(sentence, parse, predicates).flatMap(({ party, phrase }) =>
      nounSighting(sentence, party, phrase),
    ),
    ...predicates.flatMap(({ party, links }) => sighted(party, ownLinks(links, parse))),
    ...parse.far.flatMap((link) => {
      const party = partyOf(link.person, link.number);
      return party ? sighted(party, [link]) : [];
    }),
    ...PARTIES.flatMap((party) => sighted(party, looseLinks(sentence, party))),
  ];
  const kept: Sighting<Party>[] = [];
  const isTaken = (sighting: Sighting<Party>) =>
    kept.some(({ flip }) => flip.some((a) => sighting.flip.some((b) => overlaps(a, b))));
  for (const sighting of found) if (!isTaken(sighting)) kept.push(sighting);
  return kept.sort((a, b) => a.start - b.start);
}

/** "Sunt" is also "they are", and then the words are somebody else's. */
function ownLinks(links: readonly Link[], { far }: Parse): Link[] {
  return links.filter((link) => !far.some((each) => each.phrase && overlaps(each, link)));
}

function nounSighting(sentence: Sentence, of: Party, phrase: Phrase): Sighting<Party>[] {
  const { head } = phrase;
  const { reading } = head;
  if (!reading || reading.pair.status === 'fixed' || head.number !== numberOfParty(of)) return [];
  const { pair, gender: shows } = reading;
  const staysForWoman = pair.status === 'disputed' || EITHER_SEX.test(keyAt(sentence, head.first));
  if (shows === 'masculine' && staysForWoman) return [];
  const { start, end } = wordOf(sentence, head);
  const isTolerated =
    shows === 'masculine' && sentence.servesBoth(pair) && !STATES.has(pair.masculine.lemma);
  return [{ start, end, of, shows, flip: nounFlip(sentence, phrase, reading), isTolerated }];
}
