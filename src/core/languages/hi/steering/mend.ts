import type { SourcePerson } from '../../../check/proofreader';
import type { Gender } from '../../../gender';
import { overlaps } from '../../../text/span';
import { editDraft, type Draft } from '../../../translation/draft';
import type { SteeredPerson, SteeringTask } from '../../../translation/steering';
import { wordsOf } from '../../../translation/words';
import { quotedSpans, withoutQuoted } from '../../../voices/quoted';
import { partyOfWord } from '../../parties';
import { inOrder } from '../grammar/agreement';
import { editsOf } from '../grammar/sightings';
import type { Lexicon } from '../lexicon';
import { leadOf } from '../people';
import { spanOf } from '../people/locate';
import { portraitsOf, type Portrait } from '../people/portraits';
import { writesGlides } from '../spelling';
import { agreeWithParty } from '../voices/voicing';

/** A noun or a name of the source, and the gender to give it. */
export type Cast = Exclude<SourcePerson, { kind: 'pronoun' }> & { person: SteeredPerson };

export function castOf(people: readonly SteeredPerson[]): Cast[] {
  return people
    .filter(({ kind }) => kind !== 'participant')
    .map((person) => ({ ...person, person, gender: genderFor(person) }));
}

/** One unknown person takes the unmarked masculine, so that the model's guess decides nothing. */
function genderFor({ gender, kind, number, category, lemma }: SteeredPerson): Gender | undefined {
  if (gender !== 'ambiguous') return gender;
  // नर्स is a feminine noun until a man is meant.
  const hasOwnDefault = category === 'animal' || lemma === 'nurse';
  return kind === 'noun' && number === 'singular' && !hasOwnDefault ? 'masculine' : undefined;
}

export function portray(
  source: string,
  people: readonly SourcePerson[],
  { text }: Draft,
  lexicon: Lexicon,
): Portrait[] {
  return portraitsOf(
    { source, people, target: text },
    { lexicon, prefersGlide: writesGlides(text) },
  );
}

/** Gives each person's gender to all that shows it, and notes where the people stand. */
export function mendPeople(
  source: string,
  cast: readonly Cast[],
  draft: Draft,
  lexicon: Lexicon,
): Draft {
  const portraits = portray(source, cast, draft, lexicon);
  const genderOf = (portrait: Portrait) => cast[portrait.of]?.gender ?? leadOf(portrait)?.shows;
  const people = portraits.flatMap((portrait) => {
    const [person, gender] = [cast[portrait.of]?.person.index, genderOf(portrait)];
    return portrait.place && gender && person !== undefined
      ? [{ ...spanOf(portrait.place), person, gender }]
      : [];
  });
  const isKnown = ({ of }: Portrait) => cast[of]?.person.gender !== 'ambiguous';
  const settled = portraits.filter(isKnown).flatMap(({ words }) => words);
  const wrong = portraits.flatMap((portrait) =>
    portrait.words.filter(
      (word) =>
        word.shows !== (genderOf(portrait) ?? word.shows) &&
        (isKnown(portrait) || !settled.some((each) => overlaps(each, word))),
    ),
  );
  return editDraft(
    { ...draft, people: people.sort((a, b) => a.start - b.start) },
    editsOf(inOrder(wrong)),
  );
}

/** Makes the verbs of a tagged "I", "we" or "you" agree, inside a quotation or outside. */
export function mendParticipants(
  { text, people }: SteeringTask,
  given: Draft,
  lexicon: Lexicon,
): Draft {
  return people.reduce((draft, person) => {
    const { kind, gender } = person;
    if (kind !== 'participant' || gender === 'ambiguous') return draft;
    const isQuoted = quotedSpans(text).some((span) => overlaps(span, person));
    const quoted = quotedSpans(draft.text);
    const own = isQuoted ? draft.text : withoutQuoted(draft.text, quoted);
    const edits = agreeWithParty(own, partyOfWord(person), gender, lexicon);
    return editDraft(
      draft,
      edits.filter((edit) => !isQuoted || quoted.some((span) => overlaps(span, edit))),
    );
  }, given);
}

/** वह is both "he" and "she", so only its verb can go wrong. A tag outranks a later pronoun. */
export function mendPronouns(
  { text, people }: Pick<SteeringTask, 'text' | 'people'>,
  draft: Draft,
  lexicon: Lexicon,
): Draft {
  const pronouns = wordsOf(text.toLowerCase()).flatMap((word): SourcePerson[] => {
    if (!/^s?he$/.test(word.text)) return [];
    const chosen = people.filter((each) => each.chosen && each.kind !== 'participant');
    const gender = word.text === 'he' ? 'masculine' : 'feminine';
    const isOverruled = chosen.length > 0 && chosen.every((each) => each.gender !== gender);
    return [{ ...word, kind: 'pronoun', gender: isOverruled ? undefined : gender }];
  });
  if (pronouns.length === 0) return draft;
  const wrong = portray(text, pronouns, draft, lexicon).flatMap(({ of, words }) =>
    words.filter(({ shows }) => shows !== (pronouns[of]?.gender ?? shows)),
  );
  return editDraft(draft, editsOf(inOrder(wrong)));
}
