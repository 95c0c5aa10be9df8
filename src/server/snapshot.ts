import type { Range, TextEdit } from 'vscode-languageserver';
import type { Language } from '../core/languages';
import { isChosen, isOpenQuestion, type MarkedMention, type Place } from '../core/people/analysis';
import type { DecisionFile } from '../core/people/decision-json';
import type { ListedPerson } from '../core/people/people-list';
import type { Replacement, Span } from '../core/text/span';
import type { VoicedAnalysis } from '../core/voices/binder';
import type { Settings } from '../protocol/settings';
import type { Source } from './sources/read-source';

/** One version of a document and all that is known of it. It never changes. */
export interface Snapshot extends Source {
  settings: Settings;
  language: Language;
  stored: DecisionFile;
  listed: readonly ListedPerson[];
  analysis: VoicedAnalysis;
  /** How many of the document's windows the classifier had read. */
  scoredWindows: number;
}

export function toRange({ text }: Pick<Source, 'text'>, { start, end }: Span): Range {
  return { start: text.positionAt(start), end: text.positionAt(end) };
}

export function toSpan({ text }: Pick<Source, 'text'>, range: Range): Span {
  const [from, to] = [text.offsetAt(range.start), text.offsetAt(range.end)];
  return { start: Math.min(from, to), end: Math.max(from, to) };
}

export function toTextEdits(
  source: Pick<Source, 'text'>,
  edits: readonly Replacement[],
): TextEdit[] {
  return edits
    .toSorted((a, b) => a.start - b.start || a.end - b.end)
    .map((edit) => ({ range: toRange(source, edit), newText: edit.text }));
}

export function fileSpanOf({ source }: Snapshot, place: Place): Span {
  const segment = source.segments[place.segment];
  if (!segment) throw new RangeError('The place is not in this document.');
  return segment.toFileSpan(place);
}

export function rangeOf(snapshot: Snapshot, place: Place): Range {
  return toRange(snapshot, fileSpanOf(snapshot, place));
}

/** Whether two spans overlap or meet, as a cursor meets the word that it follows. */
export function meets(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}

/** The first mention that a file span meets. A mention's tag counts as part of it. */
export function mentionAt(snapshot: Snapshot, span: Span): MarkedMention | undefined {
  const met = snapshot.analysis.mentions.flatMap((mention) => {
    const { tag } = mention;
    const whole = tag
      ? { start: tag.open.start, end: tag.close.end }
      : fileSpanOf(snapshot, mention);
    return meets(whole, span) ? { mention, start: whole.start } : [];
  });
  return met
    .filter(({ start }) => start === met[0]?.start)
    .map(({ mention }) => mention)
    .sort(byUrgency)[0];
}

/** Where the forms of a message share words, the user sees the open mention, or else their own. */
export function byUrgency(a: MarkedMention, b: MarkedMention): number {
  const urgency = (each: MarkedMention) => (isOpenQuestion(each) ? 2 : Number(isChosen(each)));
  return urgency(b) - urgency(a);
}
