import { partOf } from '../../evaluation/corpora/split';
import { formatNamed } from '../../src/core/formats';
import { sliceSpan } from '../../src/core/text/span';

export interface Text {
  group: string;
  text: string;
}

export function isForTraining({ group }: { group: string }): boolean {
  return partOf(group) === 'train';
}

export function sentencesOf({ group, text }: Text): Text[] {
  return formatNamed('text')
    .parse(text)
    .segments.flatMap((segment) =>
      segment.sentences.map((span) => ({ group, text: sliceSpan(segment.text, span) })),
    );
}
