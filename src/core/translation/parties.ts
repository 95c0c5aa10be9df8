import { sliceSpan } from '../text/span';
import { findPartyPronoun } from '../voices/english';
import { withoutQuoted } from '../voices/quoted';
import { PARTIES, type SentenceVoices } from '../voices/voices';
import type { SentenceJob, SentencePerson } from './sentence';

/** The part of the voices that a model is told, so that the rest does not part cached results. */
export function gendersOnly(voices: SentenceVoices | undefined): SentenceVoices | undefined {
  const set = Object.entries(voices?.parties ?? {}).filter(([, gender]) => gender !== 'unset');
  if (!voices || set.length === 0) return undefined;
  return { parties: Object.fromEntries(set), asked: [], quoted: voices.quoted };
}

/** The first "I", "we" and "you" outside quotations whose gender a voice gives, as people. */
export function partiesOf({ source, people, voices }: SentenceJob): SentencePerson[] {
  const own = withoutQuoted(source.text, voices?.quoted ?? []);
  return PARTIES.flatMap((party): SentencePerson[] => {
    const gender = voices?.parties[party];
    const pronoun = findPartyPronoun(own, party);
    if (!gender || gender === 'unset' || !pronoun) return [];
    if (people.some(({ start }) => start === pronoun.start)) return [];
    const text = sliceSpan(own, pronoun);
    const number = party === 'we' || party === 'addressees' ? 'plural' : 'singular';
    return [
      {
        ...{ ...pronoun, kind: 'participant', text, lemma: text, number, gender },
        ...{ possessive: false, undecided: false, chosen: false },
      },
    ];
  });
}
