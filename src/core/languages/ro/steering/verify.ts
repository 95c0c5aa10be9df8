import { sliceSpan, type Span } from '../../../text/span';
import { editDraft, type Draft } from '../../../translation/draft';
import type { Flag } from '../../../translation/sentence';
import type { SteeredPerson, SteeringTask } from '../../../translation/steering';
import { partyOfWord } from '../../parties';
import { checkSentence } from '../checker';
import { inventedWords } from '../checker/invented';
import type { Problem } from '../checker/problem';
import type { Expectations } from '../grammar/expectations';
import { sentenceOf } from '../grammar/sentence';
import type { Romanian } from '../lexicon';
import { TRUSTED_ENDING } from '../lexicon/guess';
import type { NounReading } from '../lexicon/readings';
import { participantsOf } from './participants';

/** Mends the agreement that has one possible fix, and flags the rest and any invented word. */
export function verify(
  draft: Draft,
  { text, people }: Pick<SteeringTask, 'text' | 'people'>,
  language: Romanian,
): Draft {
  const named = new Set(people.filter(hasRenderedGender).map(({ index }) => index));
  const nouns = new Set(people.filter(({ kind }) => kind !== 'name').map(({ index }) => index));
  const parties = partiesOf(participantsOf(text, people));
  const check = (checked: Draft) => {
    const placed = checked.people.flatMap(({ gender, ...place }) => {
      if (gender === 'both' || !named.has(place.person)) return [];
      const readings = nouns.has(place.person)
        ? guessedAt(checked.text, place, language)
        : undefined;
      return [{ ...place, gender, readings }];
    });
    const found = checkSentence(sentenceOf(checked.text, language), { people: placed, parties });
    return found.map((problem) => ({
      ...problem,
      person: placed[problem.person ?? -1]?.person,
    }));
  };
  const problems = check(draft);
  const edits = problems.filter(({ certain }) => certain).flatMap(({ fix }) => fix);
  const mended = editDraft(draft, edits);
  const left = edits.length > 0 ? check(mended) : problems;
  const invented = inventedWords(mended.text, text, language);
  return {
    ...mended,
    flags: [
      ...mended.flags,
      ...left.map(flagOf),
      ...invented.map((word): Flag => ({
        kind: 'spelling',
        message: `“${word.text}” is not in the Romanian dictionary. The model may have invented it.`,
      })),
    ],
  };
}

/** The checker knows the lexicon's nouns. Any other must be read for it, by its ending. */
function guessedAt(text: string, place: Span, language: Romanian): NounReading[] | undefined {
  const guesses = language.guessReadings(sliceSpan(text, place));
  const confidence = guesses[0]?.confidence ?? 0;
  const isUnlisted = confidence >= TRUSTED_ENDING && confidence < 1;
  return isUnlisted ? guesses.filter((each) => each.confidence === confidence) : undefined;
}

/** A role of unknown gender was written in its default form, but a name shows none. */
function hasRenderedGender({ kind, gender }: SteeredPerson): boolean {
  return kind !== 'participant' && (kind !== 'name' || gender !== 'ambiguous');
}

function partiesOf(participants: readonly SteeredPerson[]): Expectations['parties'] {
  const parties: Expectations['parties'] = {};
  for (const person of participants) {
    if (person.gender !== 'ambiguous') parties[partyOfWord(person)] = person.gender;
  }
  return parties;
}

function flagOf({ kind, message, person }: Problem): Flag {
  return { kind: kind === 'gender' ? 'gender-not-honoured' : 'agreement', message, person };
}
