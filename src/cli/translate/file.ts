import { completeTargets } from '../../core/edits/complete';
import type { Edit } from '../../core/edits/edit';
import { describeOrphans, listFindings, otherLanguageOf } from '../../core/edits/findings';
import { settleDocument, type Settled } from '../../core/edits/settle';
import { writeSettled } from '../../core/edits/write';
import type { VoicedAnalysis } from '../../core/voices/binder';
import { readEdits } from '../../host/edit-file';
import { prepareAnalysis, tagRemarks } from '../analyse';
import type { Input } from '../input';
import { partsInGroups, type Part } from '../parts';
import { offsetInInput, Reporter } from '../report';
import { tell, type ShowProgress } from '../terminal';
import { VoiceQuestion } from '../voices';
import type { Job } from './job';

type PartToTranslate = Part & { analysis?: VoicedAnalysis };

export interface PreparedFile {
  /** The first of its documents: all of it, unless each line is one. */
  first?: Part;
  /** False where edits, memories or the file's own targets may cover everything. */
  needsModel: boolean;
  /** Prints what there is to look at, and gives the content to save. */
  translate(show: ShowProgress): Promise<{ content: string; warnings: number }>;
}

/** Refuses bad input and damaged stored files now, before anything is downloaded or loaded. */
export async function prepareFile(input: Input, job: Job): Promise<PreparedFile> {
  const { code } = job.target.language;
  const edits = await editsOf(input, job);
  const mayBeHuman = edits.length > 0 || job.recall !== undefined;
  const language = job.engine.isCopy && !input.format.bilingual && !mayBeHuman ? undefined : code;
  const groups = partsInGroups(input, language);
  const next = groups.next();
  const firstGroup = next.done ? [] : next.value;
  const analyse = job.analysing && (await prepareAnalysis(input, job.analysing));
  const [first] = firstGroup;
  const isCovered = !input.lines && first?.document.segments.every((s) => s.target ?? s.locked);
  return {
    first,
    needsModel: !mayBeHuman && !isCovered,
    translate(show) {
      const other = first && input.format.bilingual && otherLanguageOf(first.document, code);
      if (other) {
        const name = job.target.language.name;
        tell(
          `${input.label}: warning: This file is for ${other}. Its translations are kept, and the new ones are in ${name}.`,
        );
      }
      const all = (function* () {
        yield firstGroup;
        yield* groups;
      })();
      return translateGroups(input, analyse?.(all, show) ?? all, { job, edits, language }, show);
    },
  };
}

async function editsOf({ path, lines, label }: Input, job: Job): Promise<Edit[]> {
  const edits = path === undefined ? [] : await readEdits(path, job.target.language.code);
  if (edits.length === 0 || (job.analysing && !lines)) return edits;
  tell(`${label}: note: Its stored edits are not used with ${lines ? '--lines' : '--raw'}.`);
  return [];
}

/** The documents of a group share their batches. */
async function translateGroups(
  input: Input,
  groups: Iterable<PartToTranslate[]> | AsyncIterable<PartToTranslate[]>,
  { job, edits, language }: { job: Job; edits: readonly Edit[]; language?: string },
  show: ShowProgress,
) {
  const { engine, target, recall } = job;
  const glossary = engine.isCopy && !input.format.bilingual ? undefined : target.glossary;
  const reporter = new Reporter(input);
  const question = new VoiceQuestion();
  const pieces: string[] = [];
  let warnings = 0;
  for await (const parts of groups) {
    const [from, to] = [parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0];
    const plans = parts.map((part) => {
      return { part, ...settleDocument(part.document, part.analysis, { edits, recall }) };
    });
    const all = await completeTargets(
      plans.flatMap(({ settled }) => settled),
      () => engine.translator(target, show),
      {
        stepsAtOnce: 2,
        onShare: (share) =>
          show((from + share * (to - from)) / input.content.length, 'Translating'),
      },
    );
    let used = 0;
    for (const { part, settled: planned, orphans } of plans) {
      const { document, analysis } = part;
      const settled = all.slice(used, (used += planned.length));
      const found = listFindings(document, settled, { analysis, glossary, language });
      const remarks = [
        ...tagRemarks(part),
        ...found.map(({ place, ...rest }) => ({ ...rest, offset: offsetInInput(part, place) })),
      ];
      reporter.report(remarks);
      askAboutVoices(part, settled, question);
      if (orphans.length > 0) tell(`${input.label}: warning: ${describeOrphans(orphans.length)}`);
      warnings += remarks.filter(({ level }) => level === 'warning').length + orphans.length;
      const text = writeSettled(document, settled, language);
      pieces.push(input.lines ? text.replace(/\r?\n/g, ' ') : text, part.ending);
    }
  }
  reporter.report(question.remarks());
  return { content: pieces.join(''), warnings };
}

function askAboutVoices(part: Part, settled: readonly Settled[], question: VoiceQuestion): void {
  for (const { segment, span, unset } of settled) {
    if (unset) question.add(offsetInInput(part, { ...span, segment }), unset);
  }
}
