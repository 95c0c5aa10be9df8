import type { Disagreement, PairReading, SentencePair, Sighting } from '../../../check/proofreader';
import { sliceSpan } from '../../../text/span';
import type { Agreeing } from '../grammar/agreement';
import { sightingsOf } from '../grammar/sightings';
import { portraitsOf, type Portrait, type Reader } from './portraits';

export function readPair(pair: SentencePair, reader: Reader): PairReading {
  const reading: PairReading = { sightings: [], disagreements: [] };
  for (const portrait of portraitsOf(pair, reader)) {
    const sightings = sightingsOf(portrait.words, portrait.of).map((each) => judge(each, portrait));
    const lead = leadOf(portrait);
    const stray = sightings.find(({ shows, isTolerated }) => shows !== lead?.shows && !isTolerated);
    if (lead && stray && !pair.people[portrait.of]?.gender) {
      reading.disagreements.push(disagreementOf(pair.target, stray, lead));
      reading.sightings.push(...sightings.filter((each) => each !== stray));
    } else reading.sightings.push(...sightings);
  }
  return reading;
}

/** A woman may be called a लेखक, as long as the words around it are feminine. */
function isTolerable({ noun, shows }: Agreeing): boolean {
  return !!noun && !noun.isNatural && shows === 'masculine';
}

function judge(sighting: Sighting<number>, { words }: Portrait): Sighting<number> {
  const own = words.filter(({ shows }) => shows === sighting.shows);
  return own.length < words.length && own.every(isTolerable)
    ? { ...sighting, isTolerated: true }
    : sighting;
}

/** The word that the others must follow: the noun, or else the verb. */
export function leadOf({ words }: Portrait): Agreeing | undefined {
  return (
    words.find((word) => word.noun && !isTolerable(word)) ?? words.findLast((word) => !word.noun)
  );
}

function disagreementOf(target: string, stray: Sighting<number>, lead: Agreeing): Disagreement {
  const [words, head] = [sliceSpan(target, stray), sliceSpan(target, lead)];
  const message = `“${words}” is ${stray.shows}, but it must agree with “${head}”, which is ${lead.shows}.`;
  return { start: stray.start, end: stray.end, message, fix: stray.flip };
}
