import type { Command } from 'commander';
import { tagSureMentions } from '../../core/formats/tag-edits';
import { createLanguage } from '../../core/languages';
import { isOpenQuestion } from '../../core/people/analysis';
import { sliceSpan, splice } from '../../core/text/span';
import { readResource } from '../../host/resources';
import { prepareAnalysis, tagRemarks, type AnalysedPart } from '../analyse';
import { filesBehind, readInput } from '../input';
import { addFileCommand, type FileOptions } from '../options';
import { openOutput } from '../output';
import { partsInGroups } from '../parts';
import { Reporter, spanInPart } from '../report';
import { withProgress } from '../terminal';

interface MarkOptions extends FileOptions {
  json?: boolean;
}

export function addMark(program: Command): void {
  addFileCommand(program, 'mark')
    .description('print the text with tags on the people whose gender is sure')
    .option('--json', 'list every mention, with its gender and the evidence')
    .action(mark);
}

async function mark(file: string, options: MarkOptions): Promise<void> {
  const write = openOutput(options.output, filesBehind(file));
  const input = await readInput(file, options);
  const reporter = new Reporter(input);
  const pieces: string[] = [];
  const language = createLanguage('ro', readResource);
  const analyse = await prepareAnalysis(input, { language, classifier: options.classifier });
  await withProgress(async (show) => {
    for await (const parts of analyse(partsInGroups(input), show)) {
      for (const part of parts) {
        reporter.report(tagRemarks(part));
        pieces.push(options.json ? toJson(part, reporter) : toTaggedText(part));
      }
    }
  });
  await write(pieces.join(''), options.json ? undefined : input.encoding);
}

function toTaggedText({ document, analysis, ending }: AnalysedPart): string {
  return splice(document.content, tagSureMentions(document, analysis)) + ending;
}

function toJson(part: AnalysedPart, reporter: Reporter): string {
  const people = part.analysis.mentions
    .filter(({ kind }) => kind !== 'participant')
    .map((mention) => {
      const { start, end } = spanInPart(part, mention);
      return {
        start,
        end,
        text: sliceSpan(part.document.content, { start, end }),
        gender: mention.gender,
        sure: mention.sure,
        open: isOpenQuestion(mention),
        person: mention.person,
        ...reporter.positionOf(part.start + start),
        evidence: mention.evidence.map(({ kind, explanation }) => ({ kind, explanation })),
      };
    });
  return `${JSON.stringify({ people })}\n`;
}
