import { oppositeGender, type Gender } from '../../../../gender';
import { overlaps } from '../../../../text/span';
import type { Draft } from '../../../../translation/draft';
import type { SteeringTask } from '../../../../translation/steering';
import { partiesIn, partyOfYou } from '../../../../voices/english';
import type { Party } from '../../../../voices/voices';
import { isYou, partyOfWord } from '../../../parties';
import { otherForms } from '../../checker/other-forms';
import { sentenceOf } from '../../grammar/sentence';
import type { Lexicon } from '../../lexicon';
import { partySightings } from '../../voices/sightings';
import { participantsOf } from '../participants';

/**
 * The parties that have no gender beside one that has. The model gives a tag on "you" to "I" as
 * well, and the reverse, if it is let.
 */
export function bystandersOf({ text, people, voices }: SteeringTask): Party[] {
  const told = [...participantsOf(text, people), ...voices]
    .filter(({ gender }) => gender !== 'ambiguous')
    .map(partyOfWord);
  const isTold = (party: Party) =>
    told.some((each) => each === party || (isYou(each) && isYou(party)));
  return told.length > 0
    ? partiesIn(text, partyOfYou(text, {})).filter((each) => !isTold(each))
    : [];
}

/**
 * The draft word by word, with each form that a word could take for a person of these genders. The
 * people's nouns, and the words about the `held` parties, keep their one form.
 */
export function choicesOf(
  { text, people }: Draft,
  genders: readonly Gender[],
  held: readonly Party[],
  lexicon: Lexicon,
): string[][] {
  const sentence = sentenceOf(text, lexicon);
  const sightings = held.length > 0 ? partySightings(sentence) : [];
  const fixed = [
    ...people,
    ...sightings.flatMap(({ of, flip }) => (held.includes(of) ? flip : [])),
  ];
  const open = [...new Set(genders)]
    .flatMap((gender) => otherForms(sentence, oppositeGender(gender)))
    .filter((each) => !fixed.some((span) => overlaps(span, each)));
  const choices: string[][] = [];
  let done = 0;
  for (const { 0: chunk, index: start } of text.matchAll(/\S+/g)) {
    if (start < done) continue;
    const word = open.find((each) => each.start >= start && each.start < start + chunk.length);
    const last = word?.end ?? start;
    done = last + text.slice(last).search(/\s|$/);
    const others = (word?.forms ?? []).map(
      (form) => text.slice(start, word?.start) + form + text.slice(last, done),
    );
    choices.push([text.slice(start, done), ...others]);
  }
  return choices;
}
