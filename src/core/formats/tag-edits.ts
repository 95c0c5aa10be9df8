import type { GenderChoice } from '../gender';
import type { Analysis, Place } from '../people/analysis';
import { countLeading } from '../text/search';
import { overlaps, type Replacement, type Span } from '../text/span';
import type { GenderTag, SourceDocument } from './segment';
import { tagText } from './tags/tokens';

// Every function here returns replacements of `document.content`, ready for `splice`.

/** Tags the places, which must not overlap. A tag that is already there is swapped. */
export function tagPlaces(
  document: SourceDocument,
  places: readonly (Place & { choice: GenderChoice })[],
): Replacement[] {
  const edits = new Map<string, Replacement>();
  const inOrder = places.toSorted((a, b) => a.segment - b.segment || a.start - b.start);
  for (const edit of inOrder.flatMap((place) => tagPlace(document, place, place.choice))) {
    edits.set(`${edit.start} ${edit.end} ${edit.start === edit.end ? edit.text : ''}`, edit);
  }
  return [...edits.values()];
}

/** Tags each untagged mention whose gender is sure. */
export function tagSureMentions(document: SourceDocument, analysis: Analysis): Replacement[] {
  const places = analysis.mentions.flatMap(({ segment, start, end, gender, sure, tag }) =>
    sure && !tag && gender !== 'ambiguous' && !touchesBrokenTag(document, { segment, start, end })
      ? [{ segment, start, end, choice: gender }]
      : [],
  );
  return tagPlaces(document, places);
}

export function removeTag({ open, close }: GenderTag): Replacement[] {
  return [open, close].map((half) => ({ ...half, text: '' }));
}

/** Removes every tag, broken ones too, or only those that touch one of the file spans. */
export function stripTags(document: SourceDocument, within?: readonly Span[]): Replacement[] {
  const isChosen = (span: Span) => !within || within.some((each) => touches(each, span));
  const whole = document.segments
    .flatMap(({ tags }) => tags)
    .filter(({ open, close }) => isChosen({ start: open.start, end: close.end }))
    .flatMap(removeTag);
  const broken = document.brokenTags
    .filter(({ range }) => isChosen(range))
    .flatMap(({ repairs }) => repairs.at(-1)?.edits ?? []);
  return [...whole, ...broken];
}

/** Such a place is left alone until its tag is mended: a new tag would only add to the tangle. */
export function touchesBrokenTag(document: SourceDocument, place: Place): boolean {
  const span = document.segments[place.segment]?.toFileSpan(place);
  if (!span) return false;
  const { brokenTags } = document;
  const last = brokenTags[countLeading(brokenTags, ({ range }) => range.start <= span.end) - 1];
  return last !== undefined && last.range.end >= span.start;
}

function tagPlace(document: SourceDocument, place: Place, choice: GenderChoice): Replacement[] {
  const segment = document.segments[place.segment];
  if (!segment) return [];
  const [open, close] = [tagText(choice, 'open'), tagText(choice, 'close')];
  const { tags } = segment;
  const present = tags.slice(
    countLeading(tags, ({ end }) => end <= place.start),
    countLeading(tags, ({ start }) => start < place.end),
  );
  const [only] = present;
  if (only && present.length === 1 && only.start <= place.start && place.end <= only.end) {
    if (only.choice === choice) return [];
    return [
      { ...only.open, text: open },
      { ...only.close, text: close },
    ];
  }
  const { start, end, alongWith } = segment.toTagSite(place);
  return [
    ...present.flatMap(removeTag),
    { start, end: start, text: open },
    { start: end, end, text: close },
    ...alongWith,
  ];
}

function touches(a: Span, b: Span): boolean {
  const isEmpty = a.start === a.end;
  return isEmpty ? b.start <= a.start && a.end <= b.end : overlaps(a, b);
}
