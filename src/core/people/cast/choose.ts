import type { SourceDocument } from '../../formats/segment';
import type { Gender } from '../../gender';
import { sliceSpan } from '../../text/span';
import { withVoice, type Party } from '../../voices/voices';
import type { Place } from '../analysis';
import { anchorOf, findAnchor } from '../anchors';
import type { DecisionFile } from '../decision-json';
import type { Decision, Ruling } from '../decisions';
import { keyOf, nameKeyOf } from '../english/spelling';
import { PlaceMap } from '../place-map';

/** Whom a choice is about. A member of the cast is one. */
export interface Subject {
  mentions: readonly (Place & { lemma?: string })[];
  speaker?: { names: readonly string[] };
  party?: Party;
}

/** Without a ruling, what was stored is taken back. */
export type Choice = [Subject, Ruling | undefined];

/** Stores each choice on every mention, so that it holds when any of them is edited away. */
export function withChoices(
  file: DecisionFile,
  document: SourceDocument,
  choices: readonly Choice[],
): DecisionFile {
  const changed = { ...file, decisions: decide(file.decisions, document, choices) };
  const speakers = new Map(
    Object.entries(file.speakers ?? {}).map((each) => [nameKeyOf(each[0]), each]),
  );
  for (const [{ speaker, party }, ruling] of choices) {
    const gender = genderIn(ruling);
    if (party) changed.voices = withVoice(changed.voices, party, gender);
    for (const name of speaker?.names ?? []) {
      if (gender) speakers.set(nameKeyOf(name), [name, gender]);
      else speakers.delete(nameKeyOf(name));
    }
  }
  const sorted = [...speakers].sort(([a], [b]) => Number(a > b) - Number(a < b));
  changed.speakers =
    sorted.length > 0 ? Object.fromEntries(sorted.map(([, each]) => each)) : undefined;
  return changed;
}

/** "I" and "you" have one form or the other. */
export function canTake({ speaker, party }: Subject, ruling: Ruling): boolean {
  return !(speaker ?? party) || genderIn(ruling) !== undefined;
}

function genderIn(ruling: Ruling | undefined): Gender | undefined {
  return ruling === 'feminine' || ruling === 'masculine' ? ruling : undefined;
}

function decide(
  earlier: readonly Decision[],
  document: SourceDocument,
  choices: readonly Choice[],
) {
  const wordsAt = (place: Place) => sliceSpan(document.segments[place.segment]?.text ?? '', place);
  const chosen = new PlaceMap(choices.flatMap(([{ mentions }]) => mentions));
  const kept = earlier.filter(({ anchor }) => {
    const match = anchor && findAnchor(document, anchor);
    return !match || chosen.overlapping(match.segment, match).length === 0;
  });
  // A decision on a term holds for other people too, so it goes only when nothing else could.
  const takenBack = kept.length < earlier.length ? [] : choices.filter(([, ruling]) => !ruling);
  const terms = new Set(
    takenBack
      .flatMap(([{ mentions }]) => mentions)
      .flatMap((each) => [wordsAt(each), each.lemma ?? ''].map(keyOf)),
  );
  // A party's roles follow its voice.
  const added = choices.flatMap(([{ mentions, party }, ruling]) =>
    ruling && !party
      ? mentions.map((each) => ({
          term: each.lemma ?? wordsAt(each),
          ruling,
          anchor: anchorOf(document, each),
        }))
      : [],
  );
  return [...kept.filter(({ term, anchor }) => anchor ?? !terms.has(keyOf(term))), ...added];
}
