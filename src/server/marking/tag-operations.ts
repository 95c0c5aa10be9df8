import type { Connection } from 'vscode-languageserver';
import {
  stripTags,
  tagPlaces,
  tagSureMentions,
  touchesBrokenTag,
} from '../../core/formats/tag-edits';
import type { GenderChoice } from '../../core/gender';
import type { Place } from '../../core/people/analysis';
import { overlaps, type Replacement, type Span } from '../../core/text/span';
import { ComputeTagEdits, type TagOperation } from '../../protocol/messages';
import type { ClassifierReading } from '../classifier/reading';
import type { Documents } from '../documents';
import { reply, unlessAborted } from '../replies';
import { toSpan, toTextEdits, type Snapshot } from '../snapshot';
import { selectedPlaces } from './selected-places';

interface Outcome {
  edits: Replacement[];
  message?: string;
}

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
      const { edits, message } = perform(snapshot, operation);
      return { version: snapshot.text.version, edits: toTextEdits(snapshot, edits), message };
    }),
  );
}

function perform(snapshot: Snapshot, operation: TagOperation): Outcome {
  const { source, analysis } = snapshot;
  if (operation.kind === 'tag-sure') {
    const edits = tagSureMentions(source, analysis);
    const count = edits.filter(({ text }) => text.startsWith('<tg')).length;
    const message = count
      ? `Tagged ${count} ${count === 1 ? 'mention' : 'mentions'}.`
      : 'There is no untagged person whose gender is sure.';
    return { edits, message };
  }
  const spans = operation.ranges.map((range) => toSpan(snapshot, range));
  if (operation.kind === 'tag-ranges') return tagSelections(snapshot, spans, operation.choice);
  const edits = stripTags(source, spans.length > 0 ? spans : undefined);
  const where = spans.length > 0 ? 'selection' : 'document';
  return { edits, message: edits.length > 0 ? undefined : `There are no tags in this ${where}.` };
}

function tagSelections(snapshot: Snapshot, spans: Span[], choice: GenderChoice): Outcome {
  const { source } = snapshot;
  const places: Place[] = [];
  const selected = spans.flatMap((span) => selectedPlaces(snapshot, span));
  for (const place of selected.sort((a, b) => a.segment - b.segment || a.start - b.start)) {
    const last = places.at(-1);
    if (last?.segment !== place.segment || !overlaps(last, place)) places.push(place);
  }
  if (places.length === 0) {
    return { edits: [], message: 'Select the word for a person, outside code and addresses.' };
  }
  if (places.some((place) => touchesBrokenTag(source, place))) {
    return { edits: [], message: 'There is a broken tag here. Mend or remove it first.' };
  }
  const edits = tagPlaces(
    source,
    places.map((place) => ({ ...place, choice })),
  );
  return { edits, message: edits.length > 0 ? undefined : 'That is already tagged so.' };
}
