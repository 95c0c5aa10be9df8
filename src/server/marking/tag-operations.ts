import type { Connection } from 'vscode-languageserver';
import {
  stripTags,
  tagPlaces,
  tagSureMentions,
  touchesBrokenTag,
} from '../../core/formats/tag-edits';
import type { GenderChoice } from '../../core/gender';
import type { Place } from '../../core/people/analysis';
import { counted } from '../../core/text/counted';
import { overlaps, type Span } from '../../core/text/span';
import { ComputeTagEdits, type TagOperation } from '../../protocol/messages';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import type { Change } from '../people/changes';
import { carryOut } from '../people/requests';
import { reply, unlessAborted } from '../replies';
import { toSpan, type Snapshot } from '../snapshot';
import { decidePlaces, decideSure, removeDecisions } from './decision-operations';
import { selectedPlaces } from './selected-places';

export function serveTagOperations(
  connection: Connection,
  documents: Documents,
  reading: ClassifierReading,
): void {
  connection.onRequest(ComputeTagEdits, ({ uri, operation }, token) =>
    reply(token, async (signal) => {
      const document = documents.get(uri);
      const snapshot = await (operation.kind === 'tag-sure'
        ? unlessAborted(reading.finalSnapshot(document), signal)
        : document.snapshot());
      return carryOut(documents, snapshot, perform(snapshot, operation));
    }),
  );
}

function perform(snapshot: Snapshot, operation: TagOperation): Change {
  const { source, analysis, format } = snapshot;
  if (operation.kind === 'tag-sure') {
    if (!format.takesTags) return decideSure(snapshot);
    const edits = tagSureMentions(source, analysis);
    const count = edits.filter(({ text }) => text.startsWith('<tg')).length;
    const message = count
      ? `Tagged ${counted(count, 'mention')}.`
      : 'There is no untagged person whose gender is sure.';
    return { edits, message };
  }
  const spans = operation.ranges.map((range) => toSpan(snapshot, range));
  if (operation.kind === 'tag-ranges') return tagSelections(snapshot, spans, operation.choice);
  if (!format.takesTags) return removeDecisions(snapshot, spans);
  const edits = stripTags(source, spans.length > 0 ? spans : undefined);
  const where = spans.length > 0 ? 'selection' : 'document';
  return { edits, message: edits.length > 0 ? undefined : `There are no tags in this ${where}.` };
}

function tagSelections(snapshot: Snapshot, spans: Span[], choice: GenderChoice): Change {
  const { source } = snapshot;
  const places: Place[] = [];
  const selected = spans.flatMap((span) => selectedPlaces(snapshot, span));
  for (const place of selected.sort((a, b) => a.segment - b.segment || a.start - b.start)) {
    const last = places.at(-1);
    if (last?.segment !== place.segment || !overlaps(last, place)) places.push(place);
  }
  if (places.length === 0) {
    return {
      message: 'Select the word for a person in the source text, outside code and addresses.',
    };
  }
  if (!snapshot.format.takesTags) return decidePlaces(snapshot, places, choice);
  if (places.some((place) => touchesBrokenTag(source, place))) {
    return { message: 'There is a broken tag here. Mend or remove it first.' };
  }
  const edits = tagPlaces(
    source,
    places.map((place) => ({ ...place, choice })),
  );
  return { edits, message: edits.length > 0 ? undefined : 'That is already tagged so.' };
}
