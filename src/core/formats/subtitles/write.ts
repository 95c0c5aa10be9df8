import { breakWordsOf } from '../../languages/line-breaks';
import type { Replacement } from '../../text/span';
import { isSameText, type Translation } from '../document';
import type { Reading } from '../draft';
import type { FormatRemark, WriteOptions } from '../segment';
import { wordsOf } from './breaks';
import type { ReadCue } from './chains';
import { WIDEST_LINE, writeRows } from './rows';
import type { Slot } from './slots';
import type { Spelling } from './spelling';
import { spread } from './spread';

export interface CueReading extends Reading {
  slots: Slot[];
}

/** A cue whose words have not changed keeps its characters. */
export function writeCues(
  content: string,
  spelling: Spelling,
  translations: ReadonlyMap<CueReading, Translation>,
  options: WriteOptions,
): { edits: Replacement[]; remarks: FormatRemark[] } {
  const language = breakWordsOf(options.language);
  const remarks: FormatRemark[] = [];
  const fills = new Map<ReadCue, (Replacement & { segment: string })[]>();
  for (const [{ slots }, { segment, target }] of translations) {
    if (isSameText(segment, target)) continue;
    const parts = spread(target, slots, spelling, language);
    slots.forEach(({ cue, start, end }, index) => {
      const own = fills.get(cue) ?? [];
      own.push({ start, end, text: parts[index] ?? '', segment: segment.id });
      fills.set(cue, own);
    });
    if (slots.length > 1 && wordsOf(target.text).length < slots.length) {
      const message = `The translation has too few words for its ${slots.length} cues, so some cues show the same text.`;
      remarks.push({ segment: segment.id, message });
    }
  }
  const edits = [...fills].flatMap(([cue, own]) => {
    const rows = writeRows(cue, own, { content, spelling, language });
    for (const row of rows.filter(({ width }) => width > WIDEST_LINE)) {
      const message = `Cue ${cue.key} has a line of ${row.width} characters. Shorten it to ${WIDEST_LINE}.`;
      for (const { segment } of row.fills) remarks.push({ segment, message });
    }
    return rows;
  });
  return { edits, remarks };
}
