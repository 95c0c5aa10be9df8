import type { GenderChoice } from '../../core/gender';
import type { Place } from '../../core/people/analysis';
import { canTake, withChoices, type Choice, type Subject } from '../../core/people/cast/choose';
import { PRONOUNS } from '../../core/people/english/pronouns';
import { normalise } from '../../core/people/english/spelling';
import { counted } from '../../core/text/counted';
import { contains, sliceSpan, type Span } from '../../core/text/span';
import { castOf, hasStoredGender, memberAt } from '../people/cast';
import type { Change } from '../people/changes';
import { stateOfMember } from '../people/entries';
import { fileSpanOf, meets, mentionAt, type Snapshot } from '../snapshot';

// What the tag commands do where a tag would damage the file.

export function decidePlaces(
  snapshot: Snapshot,
  places: readonly Place[],
  choice: GenderChoice,
): Change {
  const isThirdPerson = (place: Place) => {
    const words = normalise(sliceSpan(snapshot.source.segments[place.segment]?.text ?? '', place));
    return PRONOUNS.some(({ word, person }) => word === words && person === 3);
  };
  if (places.some(isThirdPerson))
    return { message: 'Select the noun or the name, not its pronoun.' };
  const subjects = new Set(
    places.map((place): Subject => {
      const shown =
        places.length === 1 ? mentionAt(snapshot, fileSpanOf(snapshot, place)) : undefined;
      return memberAt(snapshot, shown ?? place) ?? { mentions: inEveryForm(snapshot, place) };
    }),
  );
  if ([...subjects].some((each) => !canTake(each, choice))) {
    return { message: 'A speaker is feminine or masculine, and cannot take both forms.' };
  }
  return storing(
    snapshot,
    [...subjects].map((each) => [each, choice]),
  );
}

export function decideSure(snapshot: Snapshot): Change {
  const choices = castOf(snapshot).flatMap((member): Choice[] =>
    stateOfMember(member) === 'inferred' && member.gender !== 'ambiguous'
      ? [[member, member.gender]]
      : [],
  );
  if (choices.length === 0)
    return { message: 'There is no undecided person whose gender is sure.' };
  return {
    ...storing(snapshot, choices),
    message: `Stored the gender of ${countPeople(choices)}.`,
  };
}

/** Within the spans, or in the whole document if there are none. */
export function removeDecisions(snapshot: Snapshot, spans: readonly Span[]): Change {
  const isSelected = (place: Place) =>
    spans.some((span) => meets(span, fileSpanOf(snapshot, place)));
  const choices = castOf(snapshot)
    .filter((member) => hasStoredGender(snapshot, member))
    .filter(({ mentions, lines }) => spans.length === 0 || [...mentions, ...lines].some(isSelected))
    .map((member): Choice => [member, undefined]);
  if (choices.length === 0) {
    return {
      message: `No gender is stored in this ${spans.length > 0 ? 'selection' : 'document'}.`,
    };
  }
  const message = `Removed the gender of ${countPeople(choices)}. “Genus: Undo Last Decision” brings it back.`;
  return { ...storing(snapshot, choices), message };
}

/** The plural forms of a message share their words in the file. */
function inEveryForm(snapshot: Snapshot, place: Place): Place[] {
  const span = fileSpanOf(snapshot, place);
  return snapshot.source.segments.flatMap((each, segment) => {
    if (segment === place.segment) return [place];
    if (each.block !== 'message' || !contains(each.range, span)) return [];
    const [start, end] = [each.toTextOffset(span.start), each.toTextOffset(span.end)];
    return end - start === place.end - place.start ? [{ segment, start, end }] : [];
  });
}

function storing({ source }: Snapshot, choices: readonly Choice[]): Change {
  return { store: (file) => withChoices(file, source, choices) };
}

function countPeople({ length }: readonly Choice[]): string {
  return counted(length, 'person', 'people');
}
