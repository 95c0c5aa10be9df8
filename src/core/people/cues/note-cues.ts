import type { SourceDocument } from '../../formats/segment';
import type { MarkedMention } from '../analysis';
import { append, only } from '../collections';
import { CONFIDENCE } from '../confidence';
import { keyOf } from '../english/spelling';
import type { Discourse, Reference } from '../references';
import { isParticipant } from '../syntax/phrase';
import type { TextCue } from './cue';
import { statementOn, statementsIn } from './notes';

const MOST_QUOTED = 160;

/** What the notes on a segment say of its people. `mentionsOf` reads a note as a text of its own. */
export function findNoteCues(
  { segments }: SourceDocument,
  { passages }: Discourse,
  mentionsOf: (note: string) => readonly MarkedMention[],
): TextCue[] {
  return segments.flatMap((segment, index) => {
    if (!segment.notes?.length) return [];
    const people = [...(passages[index]?.references.values() ?? [])].filter(
      ({ phrase }) => phrase.mention && !isParticipant(phrase),
    );
    const statements = people.length > 0 ? statementsIn(segment) : [];
    const wordsOf = ({ phrase }: Reference) =>
      [phrase.mention?.lemma ?? '', phrase.text].map((each) => keyOf(each));

    const byLemma = new Map<string | undefined, Reference[]>();
    for (const each of people) append(byLemma, wordsOf(each)[0], each);

    return people.flatMap((reference): TextCue[] => {
      const words = wordsOf(reference);
      // Of "a nurse and another nurse", a note does not say which it means.
      if (byLemma.get(words[0])?.length !== 1) return [];
      const cue = (gender: TextCue['gender'], note: string, confidence: number): TextCue[] => [
        { reference, kind: 'note', gender, confidence, statement: noteSays(note) },
      ];
      const stated = statementOn(statements, people.length === 1 ? [...words, undefined] : words);
      if (stated) return cue(stated.gender, stated.words, CONFIDENCE.unrivalled);
      const found = (segment.notes ?? [])
        .filter((note) => words.some((word) => keyOf(note).includes(word)) && !isExample(note))
        .flatMap((note) =>
          mentionsOf(note)
            .filter(({ lemma, sure }) => sure && keyOf(lemma) === words[0])
            .map((mention) => ({ note, mention })),
        );
      const gender = only(found.map(({ mention }) => mention.gender));
      const [first] = found;
      if (!first || (gender !== 'feminine' && gender !== 'masculine')) return [];
      // "When the user opens his profile" is how many a developer writes of anybody.
      const isPronoun = /pronoun|reflexive/.test(first.mention.evidence[0]?.kind ?? '');
      const isLoose = isPronoun && first.mention.kind !== 'name';
      return cue(gender, first.note, isLoose ? CONFIDENCE.probable : CONFIDENCE.customary);
    });
  });
}

export function noteSays(note: string): string {
  const words = note.replace(/\s+/g, ' ').trim().replace(/\.$/, '');
  return `a note says “${words.length > MOST_QUOTED ? `${words.slice(0, MOST_QUOTED)}…` : words}”`;
}

function isExample(note: string): boolean {
  return /\b(?:e\.g|example|for instance|such as|sample)\b/i.test(note);
}
