import { overlaps } from '../../../../text/span';
import { editDraft, editLinked, type Draft } from '../../../../translation/draft';
import { rewrite } from '../../../../translation/rewrite';
import { mendAgreement, mendJointPredicate, type Head } from '../agreement';
import type { Rendering } from './render';

/** Writes each person's word into the draft, and makes its neighbours agree with it. */
export function writeRenderings(draft: Draft, renderings: readonly Rendering[]): Draft {
  const ascending = renderings.toSorted((a, b) => a.start - b.start);
  const { forward } = rewrite(draft.text, ascending);
  const people = ascending.map((each) => ({
    ...forward(each),
    person: each.subject.person.index,
    gender: each.subject.gender,
  }));
  const edits = ascending.map((each) => ({ ...each, source: each.subject.person }));
  let written: Draft = { ...editLinked(draft, edits), people };
  const heads = (): Head[] =>
    ascending.flatMap(({ subject: { person }, agreeing, features }, index) => {
      const { start = 0, end = 0 } = written.people[index] ?? {};
      const isName = person.kind === 'name';
      if (isName && person.gender === 'ambiguous') return [];
      return [{ start, end, gender: agreeing, features, isName }];
    });
  const apply = (mends: ReturnType<typeof mendAgreement>) => {
    const outside = mends.filter((edit) => !written.people.some((each) => overlaps(each, edit)));
    written = editDraft(written, outside);
  };
  heads().forEach((_, index) => {
    const head = heads()[index];
    if (head) apply(mendAgreement(written.text, head));
  });
  apply(mendJointPredicate(written.text, heads()));
  return written;
}
