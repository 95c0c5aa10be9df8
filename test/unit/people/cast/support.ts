import assert from 'node:assert/strict';
import { formatNamed } from '../../../../src/core/formats';
import type { Segment, SourceDocument } from '../../../../src/core/formats/segment';
import { listCast, type CastMember } from '../../../../src/core/people/cast/cast';
import {
  parseDecisions,
  serialiseDecisions,
  type DecisionFile,
} from '../../../../src/core/people/decision-json';
import type { ListedPerson } from '../../../../src/core/people/people-list';
import { createVoiceBinder } from '../../../../src/core/voices/binder';
import { readResource } from '../../../../src/host/resources';
import { markerOf, newAnalyser } from '../analysis/support';

const analyser = newAnalyser();
const bindVoices = createVoiceBinder(readResource);

export const NOTHING_STORED: DecisionFile = { decisions: [] };

export type Line = string | [text: string, context: Partial<Segment>];

/** A segment for each line, with what a format would say of it. */
export function documentOf(lines: Line[], block: Segment['block'] = 'paragraph'): SourceDocument {
  const all = lines.map((line) => (typeof line === 'string' ? ([line, {}] as const) : line));
  const document = formatNamed('text').parse(all.map(([text]) => text).join('\n\n'));
  const segments = document.segments.map((each, index) => ({ ...each, block, ...all[index]?.[1] }));
  return { ...document, segments };
}

/** Each line is `SPEAKER> words`. */
export function dialogue(...lines: string[]): SourceDocument {
  const parts = lines.map((line) => line.split('> '));
  return documentOf(
    parts.map(([speaker, text = '']) => [text, { speaker: speaker || undefined }]),
    'cue',
  );
}

/** What is stored goes through its JSON, as it would between two runs. */
export function read(document: SourceDocument, file = NOTHING_STORED, listed: ListedPerson[] = []) {
  const stored = parseDecisions(serialiseDecisions(file));
  const found = analyser.analyse(document, { ...stored, listed });
  const analysis = bindVoices(document, found, stored.voices ?? {});
  const cast = listCast(document, analysis);
  return {
    analysis,
    cast,
    /** Each mention as `teacher F`. */
    mentions: analysis.mentions.map((each) => `${each.text} ${markerOf(each)}`),
    /** The gender of "I" in each segment's first sentence. */
    speakers: analysis.voices.map(([first]) => first?.parties.speaker),
    member(label: string, index = 0): CastMember {
      const member = cast.filter((each) => each.label === label)[index];
      assert.ok(member, `"${label}" is not among: ${cast.map((each) => each.label).join(', ')}`);
      return member;
    },
  };
}
