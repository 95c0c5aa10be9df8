import { LRUCache } from 'lru-cache';
import type { Sighting } from '../../../check/proofreader';
import { lazy } from '../../../lazy';
import type { Voicing } from '../../../translation/voiced';
import type { Party } from '../../../voices/voices';
import { sentenceOf, withoutQuotes, type Sentence } from '../grammar/sentence';
import type { Lexicon } from '../lexicon';
import { holdAddress } from './address';
import { agreeWithParty } from './agreement';
import { partySightings } from './sightings';

export function createRomanianVoicing(lexicon: Lexicon): Voicing {
  // One text is asked about for each party and each gender in turn.
  const latest = new LRUCache<string, { sentence: Sentence; sightings: () => Sighting<Party>[] }>({
    max: 1,
    memoMethod(text) {
      const sentence = withoutQuotes(sentenceOf(text, lexicon));
      return { sentence, sightings: lazy(() => partySightings(sentence)) };
    },
  });
  return {
    address: (text, addressing) => holdAddress(latest.memo(text).sentence, addressing),
    agree(text, party, gender) {
      const { sentence, sightings } = latest.memo(text);
      // The steering has chosen the nouns that may stay: "sunt inginer".
      const open = gender ? sightings().filter(({ isTolerated }) => !isTolerated) : [];
      return agreeWithParty(sentence, open, party, gender);
    },
  };
}
