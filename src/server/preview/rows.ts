import { createIdSource } from '../../core/text/hash';
import { planSentences } from '../../core/translation/plan';
import type { SentenceJob, TranslatedSentence } from '../../core/translation/sentence';
import type { PreviewRow } from '../../protocol/preview';
import { rangeOf, type Snapshot } from '../snapshot';
import { toRuns } from './runs';

/** A row and what its translation depends on. */
export interface Entry {
  job: SentenceJob;
  row: PreviewRow;
}

export function entriesOf(snapshot: Snapshot): Entry[] {
  const { source, analysis } = snapshot;
  const idOf = createIdSource();
  return planSentences(source, analysis).map(({ segment, span, job, mentions }, index, all) => ({
    job,
    row: {
      id: idOf(job.source.text),
      range: rangeOf(snapshot, { segment, ...span }),
      block: source.segments[segment]?.block ?? 'paragraph',
      startsBlock: all[index - 1]?.segment !== segment,
      source: toRuns(
        job.source,
        job.people.map(({ start, end }, person) => ({ start, end, person })),
      ),
      people: mentions.map((mention, person) => ({
        text: mention.text,
        range: rangeOf(snapshot, mention),
        gender: mention.gender,
        undecided: job.people[person]?.undecided ?? false,
      })),
      flags: [],
    },
  }));
}

export function withTranslation(row: PreviewRow, result: TranslatedSentence): PreviewRow {
  return { ...row, target: toRuns(result.target, result.people), flags: result.flags };
}
