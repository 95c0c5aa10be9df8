import type { Gender } from '../gender';
import { partyOfWord } from '../languages/parties';
import { sliceSpan, type Span } from '../text/span';
import { quotedSpans, withoutQuoted } from '../voices/quoted';
import { PARTY_NAMES, type Address, type Party } from '../voices/voices';
import { addressingOf } from './addressing';
import type { Witness } from './drift';
import type { Pair } from './pair';
import type { AddressSighting, Proofreader, Sighting } from './proofreader';

/** What one text shows of those who speak and listen, and what is set for them. */
export interface VoiceReading {
  text: string;
  voice?: string;
  parties: (Sighting<Party> & { set?: Gender })[];
  address: (AddressSighting & { set?: Address })[];
}

/** A dash opens a line of dialogue, and a report such as "spuse ea" may end it anywhere. */
const DIALOGUE = /^\s*[—―]/;

/** Only the parties that the source speaks of count, so "sunt" is not taken for "I" in its absence. */
export function readVoicesOfPair(pair: Pair, proofreader: Proofreader): VoiceReading {
  const { sentences, target, voice } = pair;
  const voiced = sentences.flatMap(({ job }) => job.voices ?? []);
  const own = ownWords(pair);
  const sightings = voiced.length > 0 ? proofreader.readVoices(own) : [];
  const parties = sightings.flatMap((sighting) => {
    const choices = voiced.flatMap(({ parties }) => parties[sighting.of] ?? []);
    const [set, other] = new Set(choices.filter((choice) => choice !== 'unset'));
    return choices.length > 0 && !other ? [{ ...sighting, set }] : [];
  });
  const set = voiced.find(({ addressing }) => addressing)?.addressing;
  const addressing = addressingOf(sentences.map(({ job }) => job.source.text).join(' '));
  const address = addressing && proofreader.readAddress?.(own, set ?? addressing);
  return {
    text: target,
    voice,
    parties: [...parties, ...readQuotedParties(pair, own, proofreader)],
    address: (address ?? []).map((sighting) => ({ ...sighting, set: set?.form })),
  };
}

/** The target without quoted speech. Where its marks do not answer the source's, all is left out. */
function ownWords({ sentences, target }: Pair): string {
  const whole: Span[] = [{ start: 0, end: target.length }];
  const isQuoting = sentences.some(({ job }) => !job.voices || job.voices.quoted.length > 0);
  const quoted = quotedSpans(target);
  const isLost = isQuoting && (quoted.length === 0 || DIALOGUE.test(target));
  const hasMarks = sentences.some(
    ({ job }) => job.voices?.quoted.length || /["“”]/.test(job.source.text),
  );
  return withoutQuoted(target, isLost && hasMarks ? whole : quoted);
}

/** A tag on an "I" or a "you" inside a quotation binds the quoted words. */
function readQuotedParties({ sentences, target }: Pair, own: string, proofreader: Proofreader) {
  const tagged = sentences.flatMap(({ job }) =>
    job.people.flatMap((person) => {
      const { kind, gender } = person;
      const party = partyOfWord(person);
      const isBound = job.voices?.parties[party] === gender;
      const isSet = gender === 'feminine' || gender === 'masculine';
      return kind === 'participant' && isSet && !isBound ? [{ party, gender }] : [];
    }),
  );
  if (tagged.length === 0) return [];
  return proofreader.readVoices(target).flatMap((sighting) => {
    const set = tagged.find(({ party }) => party === sighting.of)?.gender;
    return set && own[sighting.start] === '”' ? [{ ...sighting, set }] : [];
  });
}

/** One speaker may address many people, so "you" is compared only under a document's one voice. */
export function keyOfParty({ voice }: VoiceReading, party: Party): string | undefined {
  const isSteady =
    party === 'speaker' ? voice !== undefined : party === 'addressee' && voice === '';
  return isSteady ? `${party} ${voice}` : undefined;
}

export function partyWitnesses(reading: VoiceReading): Witness<Gender>[] {
  return reading.parties.flatMap((sighting) => {
    const key = sighting.set || sighting.isTolerated ? undefined : keyOfParty(reading, sighting.of);
    const words = sliceSpan(reading.text, sighting);
    return key ? [{ key, label: PARTY_NAMES[sighting.of], shows: sighting.shows, words }] : [];
  });
}

export function addressWitnesses({ voice, address, text }: VoiceReading): Witness<Address>[] {
  return address.flatMap((sighting) => {
    if (voice !== '' || sighting.set) return [];
    const words = sliceSpan(text, sighting);
    return [{ key: voice, label: 'the form of address', shows: sighting.shows, words }];
  });
}
