import type { TargetLanguage } from '../../languages/target-language';
import { countAtoms } from '../../text/rich-text';
import { sliceSpan } from '../../text/span';
import type { PlannedSentence } from '../../translation/sentence';
import { withoutAccents, wordsOf } from '../../translation/words';
import type { Passage } from '../passage';
import type { Profile } from './beads';

const ROOT = 4;

/** `kind` is that of the sentence's block. A role's own translations count among its marks. */
export function profileOfSource(
  { job: { source, people }, segment }: PlannedSentence,
  kind: string | undefined,
  language: TargetLanguage,
): Profile {
  const roles = people.flatMap((person) => {
    const forms = language.formsOf(person);
    return forms ? [forms.masculine, forms.feminine] : [];
  });
  const codes = source.atoms.map(({ display }) => display);
  return { ...profileOf(source.text, [...codes, ...roles]), block: segment, opens: kind };
}

export function profilesOfTarget({ text, atoms, sentences, block, segment }: Passage): Profile[] {
  let [counted, atomsBefore] = [0, 0];
  return sentences.map((span, index) => {
    atomsBefore += countAtoms(text.slice(counted, span.start));
    counted = span.start;
    const own = sliceSpan(text, span);
    const codes = atoms
      .slice(atomsBefore, atomsBefore + countAtoms(own))
      .map(({ display }) => display);
    return { ...profileOf(own, codes), block: segment, opens: index === 0 ? block : undefined };
  });
}

function profileOf(text: string, others: readonly string[]) {
  const marks = wordsOf([text, ...others].join(' ')).flatMap(({ text: word }) => {
    if (/^\d/.test(word)) return [word];
    const isName = /^\p{Lu}\p{Ll}{2}$/u.test(word);
    return word.length >= ROOT || isName ? [withoutAccents(word.toLowerCase()).slice(0, ROOT)] : [];
  });
  const tone = /([?!:])\P{L}{0,3}$/u.exec(text.slice(-4))?.[1] ?? '';
  return { length: text.length, marks: new Set(marks), tone };
}
