import type { Gender, GenderChoice } from '../gender';
import { sliceSpan } from '../text/span';
import { findWhole } from '../translation/words';
import { demandOnPerson } from './demands';
import { findDrift, type Witness } from './drift';
import { sourceOf, type Pair, type Source } from './pair';
import { problemOf, withoutClashes, type Demand, type Problem } from './problem';
import { forTexts, type PairReading, type Proofreader, type Sighting } from './proofreader';
import { voiceProblems } from './voice-problems';
import { readVoicesOfPair } from './voices';

interface ReadPair extends PairReading {
  target: string;
  source: Source;
  demands: (Demand<GenderChoice> | undefined)[];
}

/**
 * The problems of each pair, in the order of its target. The pairs are one document: a person or
 * a form of address that the source leaves open must be the same in all of them.
 */
export function checkPairs(pairs: readonly Pair[], general: Proofreader): Problem[][] {
  const proofreader = forTexts(
    general,
    pairs.map(({ target }) => target),
  );
  const read = (source: Source, index: number, demands: ReadPair['demands']): ReadPair => {
    const [target = '', before] = [pairs[index]?.target, pairs[index - 1]?.target];
    const people = source.people.map(({ person }, at) => {
      const value = demands[at]?.value;
      return { ...person, gender: value === 'both' ? undefined : value };
    });
    const reading = proofreader.readPair({ source: source.text, people, target, before });
    return { ...reading, source, target, demands };
  };
  const alone = pairs.map((pair, index) => {
    const source = sourceOf(pair);
    return read(source, index, source.people.map(demandOnPerson));
  });
  const drift = findDrift(alone.flatMap(personWitnesses), 'drift');
  const ofVoices = voiceProblems(pairs.map((pair) => readVoicesOfPair(pair, proofreader)));
  return alone.map((pair, index) => {
    const { source } = pair;
    const settled = source.people.map((_, at) => drift.get(keyOfPerson(pair, at) ?? ''));
    const demands = settled.map((demand, at) => demand ?? pair.demands[at]);
    const reading = settled.some(Boolean) ? read(source, index, demands) : pair;
    const problems = [...personProblems(reading), ...(ofVoices[index] ?? [])];
    const disagreements = reading.disagreements.map(({ start, end, message, fix }): Problem => {
      return { start, end, kind: 'agreement', message, fix, sure: true };
    });
    return withoutClashes([
      ...problems.filter(({ sure }) => sure),
      ...disagreements,
      ...problems.filter(({ sure }) => !sure),
    ]);
  });
}

/** Only one particular person whose gender is not sure can drift. */
function keyOfPerson({ source }: ReadPair, index: number): string | undefined {
  const mention = source.people[index]?.mention;
  const isOpen = mention && !mention.sure && !mention.generic && mention.number === 'singular';
  return isOpen ? String(mention.person) : undefined;
}

function personWitnesses(pair: ReadPair): Witness<Gender>[] {
  return pair.sightings.flatMap((sighting) => {
    const { of, shows } = sighting;
    const key = keyOfPerson(pair, of);
    const label = `“${pair.source.people[of]?.person.text}”`;
    const isFavoured = pair.demands[of]?.value === shows;
    return key && !sighting.isTolerated
      ? [{ key, label, shows, words: sliceSpan(pair.target, sighting), isFavoured }]
      : [];
  });
}

function personProblems({ sightings, demands, target }: ReadPair): Problem[] {
  return sightings.flatMap((sighting) => {
    const demand = demands[sighting.of];
    if (!demand || demand.value === sighting.shows) return [];
    if (sighting.isTolerated && !demand.isChosen) return [];
    const wrong = demand.value === 'both' ? inBothForms(target, sighting) : sighting;
    return wrong ? [problemOf(target, wrong, demand)] : [];
  });
}

/** Nothing if the text has the other form already: "inginer sau ingineră". */
function inBothForms(target: string, sighting: Sighting<number>): Sighting<number> | undefined {
  const own = sighting.flip.find(({ start }) => start === sighting.start);
  if (own && findWhole(target, own.text, 'i').length > 0) return undefined;
  const flip = sighting.flip.map((edit) => {
    const forms = [sliceSpan(target, edit), edit.text];
    return { ...edit, text: (sighting.shows === 'masculine' ? forms : forms.reverse()).join('/') };
  });
  return { ...sighting, flip };
}
