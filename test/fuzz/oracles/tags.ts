import type { Format, SourceDocument } from '../../../src/core/formats/segment';
import { tagText } from '../../../src/core/formats/tags/tokens';
import { sliceSpan, splice, type Replacement } from '../../../src/core/text/span';
import { ensure } from '../target';
import { isWithin } from './segments';

const TAG = /<\/?tg[FMB]>/;
const MOST_REPAIRED = 5;

export function checkEdits(content: string, edits: readonly Replacement[]): void {
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    ensure(isWithin(edit, content) && edit.start >= done, 'edits overlap or stray', edits);
    done = edit.end;
  }
}

/** In code, a tag is plain text. */
export function checkNoTags(format: Format, source: string, written: string): void {
  const mayBeCode = format.name === 'markdown' && /`|~~~| {4}|\t|<(?!\/?tg)|\\/.test(source);
  ensure(mayBeCode || !TAG.test(written), 'a tag reaches the output', written);
}

export function checkTags(format: Format, document: SourceDocument): void {
  const { content, segments, brokenTags } = document;
  const untagged = document.write(new Map());
  checkNoTags(format, content, untagged);
  for (const { text, tags } of segments) {
    for (const tag of tags) {
      const halves = (['open', 'close'] as const).every(
        (half) => sliceSpan(content, tag[half]) === tagText(tag.choice, half),
      );
      ensure(halves && isWithin(tag, text) && tag.start < tag.end, 'a tag is misplaced', tag);
    }
  }
  for (const { repairs } of brokenTags.slice(0, MOST_REPAIRED)) {
    for (const { edits, title } of repairs) {
      checkEdits(content, edits);
      // What is left of another attempt at a tag may become one.
      if (brokenTags.length > 1 || /tg/i.test(untagged)) continue;
      const left = format.parse(splice(content, edits)).brokenTags;
      ensure(left.length === 0, 'a repair leaves its tag broken', { title, left });
    }
  }
}
