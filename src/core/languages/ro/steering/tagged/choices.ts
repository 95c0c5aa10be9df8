import { oppositeGender, type Gender } from '../../../../gender';
import { overlaps } from '../../../../text/span';
import type { Draft } from '../../../../translation/draft';
import type { Checker } from '../../checker';

/** The draft word by word, with each form that a word could take for a person of these genders. */
export function choicesOf(draft: Draft, genders: readonly Gender[], checker: Checker): string[][] {
  const { text, people } = draft;
  const open = [...new Set(genders)]
    .flatMap((gender) => checker.otherForms(text, oppositeGender(gender)))
    .filter((each) => !people.some((person) => overlaps(person, each)));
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
