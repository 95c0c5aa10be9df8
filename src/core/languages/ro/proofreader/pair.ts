import type { PairReading, SentencePair, Sighting } from '../../../check/proofreader';
import { overlaps, type Replacement } from '../../../text/span';
import { checkSentence } from '../checker';
import { parseSentence, type Parse } from '../grammar/parse';
import type { Phrase } from '../grammar/phrases';
import { nounFlip } from '../grammar/phrases/flip';
import { isBare } from '../grammar/phrases/place';
import { keyAt, wordOf, type Sentence } from '../grammar/sentence';
import { EITHER_SEX, saysWhat, TITLE } from '../grammar/titles';
import type { Romanian } from '../lexicon';
import { locate, type Located } from './locate';
import { pronounSightings, releaseUnnamed } from './pronouns';

export function readPair(sentence: Sentence, pair: SentencePair, language: Romanian): PairReading {
  const people = locate(sentence, pair, language);
  const parse = parseSentence(sentence, people);
  const { phrases } = parse;
  releaseUnnamed(parse, pair);
  const ofPeople = phrases.flatMap((phrase, index) => {
    const person = people[phrase.person ?? -1];
    if (!person) return [];
    const complete = (sighting: Sighting<number>) =>
      withRoles(sentence, parse, phrase, sighting, people);
    if (phrase.head.kind !== 'noun') return nameSightings(phrase, person).map(complete);
    const source = pair.people[person.of];
    const isAnimal = source?.kind === 'noun' && source.category === 'animal' && !source.ownGender;
    return nounSightings(sentence, phrase, phrases[index + 1], person.of, isAnimal).map(complete);
  });
  const isNamed = new Set(
    phrases.flatMap(({ head, person }) => (head.kind === 'name' ? [person] : [])),
  );
  // What contradicts the source is among the sightings.
  const disagreements = checkSentence(sentence, { people }, phrases).filter(
    ({ kind, person }) => person === undefined || (kind === 'agreement' && !isNamed.has(person)),
  );
  return { sightings: [...ofPeople, ...pronounSightings(sentence, pair, parse)], disagreements };
}

/** A noun that says what the person is changes too, though the source has none: "e italiancă". */
function withRoles(
  sentence: Sentence,
  { roles, phrases }: Parse,
  phrase: Phrase,
  sighting: Sighting<number>,
  people: readonly Located[],
) {
  const ofRoles = [...roles].flatMap(([role, { nominal }]) => {
    const { reading } = role.head;
    const isOwn =
      nominal?.phrase === phrase && role !== phrase && !people[role.person ?? -1]?.gender;
    const follows = reading?.pair.status === 'standard' && reading.gender === sighting.shows;
    return isOwn && follows ? nounFlip(sentence, role, reading) : [];
  });
  // In "Maria, contabilul nostru, a fost promovat", the participle follows the noun's mistake.
  const name = phrases.find(
    (each) =>
      each.head.kind === 'name' &&
      (isApposed(sentence, each, phrase) || isApposed(sentence, phrase, each)),
  );
  const isSame = name && people[name.person ?? -1]?.gender === people[phrase.person ?? -1]?.gender;
  if (isSame)
    ofRoles.push(
      ...name.links.flatMap(({ shows, flip }) => (shows === sighting.shows ? flip : [])),
    );
  // The same word may have been read as an adjective already.
  const isTaken = (edit: Replacement) => ofRoles.some((each) => overlaps(each, edit));
  return { ...sighting, flip: [...sighting.flip.filter((edit) => !isTaken(edit)), ...ofRoles] };
}

function isApposed(sentence: Sentence, { next }: Phrase, { place }: Phrase): boolean {
  return next + 1 === place.first && keyAt(sentence, next) === ',';
}

/** A name shows no gender, so the words that agree with it do. */
function nameSightings({ links }: Phrase, { of }: Located): Sighting<number>[] {
  const firsts = links
    .filter(({ doubtful }) => !doubtful)
    .sort((a, b) => a.start - b.start)
    .filter((link, index, all) => all.findIndex(({ shows }) => shows === link.shows) === index);
  return firsts.map(({ start, end, shows }) => {
    const flip = links.filter((link) => link.shows === shows).flatMap((link) => link.flip);
    return { start, end, of, shows, flip };
  });
}

function nounSightings(
  sentence: Sentence,
  phrase: Phrase,
  following: Phrase | undefined,
  of: number,
  isAnimal: boolean,
): Sighting<number>[] {
  const { head, links, place, next } = phrase;
  const { reading } = head;
  if (!reading || reading.pair.status === 'fixed') return [];
  const { pair, gender: shows } = reading;
  const isTitle = TITLE.test(keyAt(sentence, head.last)) && head.first === head.last;
  const flip = nounFlip(sentence, phrase, reading);
  const role = isTitle && following?.head.first === head.last + 1 ? following : undefined;
  // "Doamna director" is standard, but "domnul directoare" is not.
  if (role?.head.reading?.gender === 'feminine' && shows === 'feminine') {
    flip.push(...nounFlip(sentence, role, role.head.reading));
  }
  const { start, end } = wordOf(sentence, head);
  if (shows === 'feminine' || isTitle)
    return [{ start, end, of, shows, flip, isTolerated: isAnimal }];

  const isPost =
    saysWhat(sentence, phrase) ||
    (isBare(phrase) && !/^(?:pe|la)$/.test(keyAt(sentence, place.first - 1)));
  if (TITLE.test(keyAt(sentence, head.first - 1))) return [];
  if (pair.status === 'disputed') {
    const hasWoman =
      links.some((link) => link.shows === 'feminine') || sentence.tokens[next]?.isName;
    if ((isPost && isBare(phrase)) || hasWoman) return [];
  }
  const isTolerated =
    isAnimal ||
    pair.status === 'disputed' ||
    EITHER_SEX.test(keyAt(sentence, head.first)) ||
    // "Ea este inginer" and "cel mai bun inginer", but not "ea este prietenul meu".
    (isPost &&
      (isBare(phrase) || keyAt(sentence, place.first) === 'cel') &&
      (sentence.servesBoth(pair) || keyAt(sentence, head.last + 1) === 'al'));
  return [{ start, end, of, shows, flip, isTolerated }];
}
