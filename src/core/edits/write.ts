import type { FormatRemark, Segment, SourceDocument } from '../formats/segment';
import { sliceRichText, type RichText } from '../text/rich-text';
import { joinTargets } from '../translation/join';
import type { Settled } from './settle';
import { bySegment } from './units';

/** The translated file. Without a language, a monolingual file keeps its locale and plurals. */
export function writeSettled(
  document: SourceDocument,
  settled: readonly Settled[],
  language?: string,
): string {
  const { targets, confirmed } = targetsOf(document, settled);
  return document.write(targets, { language, confirmed });
}

/** What the format has to say of the targets of some whole segments. */
export function reviewSettled(
  document: SourceDocument,
  settled: readonly Settled[],
  language?: string,
): FormatRemark[] {
  if (!document.review) return [];
  const { targets, confirmed } = targetsOf(document, settled);
  return document.review(targets, { language, confirmed });
}

/** A locked segment and the file's own target get none, and so keep their bytes. */
function targetsOf(document: SourceDocument, settled: readonly Settled[]) {
  const targets = new Map<string, RichText>();
  const confirmed = new Set<string>();
  for (const [segment, own] of bySegment(document, settled)) {
    if (own.some(({ origin, target }) => !target || ['locked', 'file'].includes(origin))) continue;
    targets.set(segment.id, joinSentences(segment, own));
    if (own.every((each) => each.confirmed)) confirmed.add(segment.id);
  }
  return { targets, confirmed };
}

function joinSentences(segment: Segment, own: readonly Settled[]): RichText {
  const parts: { start: number; end: number; target: RichText }[] = [];
  for (const { span, origin, job, target: given = job.source } of own) {
    const target = origin === 'edit' ? trimmed(given) : given;
    const last = parts.at(-1);
    const isBesideLast = last && segment.text.slice(last.end, span.start).trim() === '';
    // A sentence that was emptied, to merge it with another, takes its space along.
    if (isBesideLast && (!target.text || !last.target.text)) {
      Object.assign(last, { end: span.end, target: target.text ? target : last.target });
    } else parts.push({ target, ...span });
  }
  const targets = parts.map(({ target }) => target);
  return joinTargets(segment, parts, targets).target;
}

function trimmed(target: RichText): RichText {
  const start = target.text.length - target.text.trimStart().length;
  const end = start + target.text.trim().length;
  return sliceRichText(target, [{ start, end }])[0] ?? target;
}
