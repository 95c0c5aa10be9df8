import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { formatOfPath } from '../../core/formats';
import { tagSureMentions } from '../../core/formats/tag-edits';
import { isOpenQuestion, type MarkedMention } from '../../core/people/analysis';
import { sliceSpan, splice } from '../../core/text/span';
import { prepareAnalysis, tagRemarks, type AnalysedPart } from '../analyse';
import { filesBehind, readInput, type Input } from '../input';
import { addFileCommand, type FileOptions } from '../options';
import { openOutput } from '../output';
import { partsInGroups } from '../parts';
import { Reporter, spanInPart } from '../report';
import { addTargetOptions, filesNamedBy, readTarget, type TargetOptions } from '../target';
import { tell, withProgress } from '../terminal';

interface MarkOptions extends FileOptions, TargetOptions {
  json?: boolean;
}

export function addMark(program: Command): void {
  addTargetOptions(addFileCommand(program, 'mark'))
    .description(
      'print the text with tags on the people whose gender is sure, or list them where tags would damage the file',
    )
    .option('--json', 'list every mention, with its gender and the evidence')
    .action(mark);
}

async function mark(file: string, options: MarkOptions): Promise<void> {
  const write = openOutput(options.output, [...filesBehind(file), ...filesNamedBy(options)]);
  const input = await readInput(file, options);
  const reporter = new Reporter(input);
  const pieces: string[] = [];
  const { language, roles } = await readTarget(options, input);
  const isTagged = input.format.takesTags && !options.json;
  if (!isTagged && !options.json) explainList(input, options.output);
  const analyse = await prepareAnalysis(input, { language, roles, classifier: options.classifier });
  await withProgress(async (show) => {
    for await (const parts of analyse(partsInGroups(input), show)) {
      for (const part of parts) {
        reporter.report(tagRemarks(part));
        if (options.json) pieces.push(toJson(part, input, reporter));
        else pieces.push(isTagged ? toTaggedText(part) : toList(part, reporter));
      }
    }
  });
  await write(pieces.join(''), isTagged ? input : undefined);
}

function explainList({ label, format }: Input, output = ''): void {
  const why = `Tags would damage this ${format.name} file`;
  if (formatOfPath(output) === format) {
    throw new InputError(`${why}, so mark lists its people instead. Write them to a .txt file.`);
  }
  tell(`${label}: note: ${why}, so its people are listed instead.`);
}

/** The plural forms of a message share its words. */
function mentionsOf(part: AnalysedPart): MarkedMention[] {
  const starts = new Set<number>();
  return part.analysis.mentions.filter(
    (mention) =>
      mention.kind !== 'participant' &&
      starts.size < starts.add(spanInPart(part, mention).start).size,
  );
}

function toList(part: AnalysedPart, reporter: Reporter): string {
  const lines = mentionsOf(part).map((mention) => {
    const { text, gender, sure, evidence } = mention;
    const unknown = isOpenQuestion(mention) ? 'undecided' : 'no gender needed';
    const verdict = gender === 'ambiguous' ? unknown : sure ? gender : `likely ${gender}`;
    const place = reporter.placeOf(spanInPart(part, mention).start);
    const line = `${place}: ${text}: ${verdict}. ${evidence[0]?.explanation ?? ''}`;
    return `${line.replace(/\p{Cc}+/gu, ' ').trim()}\n`;
  });
  return lines.join('');
}

function toTaggedText({ document, analysis, ending }: AnalysedPart): string {
  return splice(document.content, tagSureMentions(document, analysis)) + ending;
}

function toJson(part: AnalysedPart, { format }: Input, reporter: Reporter): string {
  const people = mentionsOf(part).map((mention) => {
    const { start, end } = spanInPart(part, mention);
    return {
      start,
      end,
      text: format.takesTags ? sliceSpan(part.document.content, { start, end }) : mention.text,
      gender: mention.gender,
      sure: mention.sure,
      open: isOpenQuestion(mention),
      person: mention.person,
      key: part.document.segments[mention.segment]?.key,
      ...(format.unpack
        ? { paragraph: mention.segment + 1 }
        : reporter.positionOf(part.start + start)),
      evidence: mention.evidence.map(({ kind, explanation }) => ({ kind, explanation })),
    };
  });
  return `${JSON.stringify({ people })}\n`;
}
