import type { Command } from 'commander';
import { checkTranslation, pairUp, type PairedTranslation } from '../../core/check/document';
import { passagesOf } from '../../core/check/passage';
import { InputError } from '../../core/errors';
import type { Voices } from '../../core/voices/voices';
import { prepareAnalysis, tagRemarks } from '../analyse';
import { CheckReport, type CheckOutput } from '../check/report';
import { readTranslation, refuseOtherLanguage } from '../check/translation';
import { filesBehind, readInput } from '../input';
import { addFileCommand, type FileOptions } from '../options';
import { openOutput } from '../output';
import { partsInGroups, type Part } from '../parts';
import { offsetInInput, Reporter, type Remark } from '../report';
import { addTargetOptions, filesNamedBy, readTarget, type TargetOptions } from '../target';
import { withProgress } from '../terminal';
import { addVoiceOptions } from '../voices';

const FOUND_PROBLEMS = 1;

type CheckOptions = FileOptions & TargetOptions & Voices & CheckOutput;

export function addCheck(program: Command): void {
  const command = addFileCommand(program, 'check', 'the English source, or a bilingual file');
  addVoiceOptions(addTargetOptions(command))
    .argument('[translation]', 'its translation, unless the file is bilingual')
    .description('find wrong genders in an existing translation; exits with 1 if there are any')
    .option('--json', 'list the problems, with the mended text')
    .option('--fix', 'print the translation mended')
    .action(check);
}

async function check(file: string, other: string | undefined, options: CheckOptions) {
  if (file === '-' && other === '-') throw new InputError('Only one file can be standard input.');
  const named = [file, other ?? file].flatMap(filesBehind);
  const write = openOutput(options.output, [...named, ...filesNamedBy(options)]);
  const input = await readInput(file, options);
  const translation = await readTranslation(input, other, options);
  const { language, roles } = await readTarget(
    { ...options, to: options.to ?? translation.language },
    translation.input,
  );

  const analyse = await prepareAnalysis(input, {
    language,
    roles,
    classifier: options.classifier,
    voices: options,
  });
  const targets = translation.parts(language.code);
  const reporter = new Reporter(input);
  const report = new CheckReport(translation.input, options);
  await withProgress(async (show) => {
    for await (const parts of analyse(partsInGroups(input, language.code), show)) {
      for (const part of parts) {
        const { document: source, analysis } = part;
        const target = targets?.next().value ?? part;
        const passages = passagesOf(target.document, translation.input.format.bilingual ?? false);
        if (!input.lines) refuseOtherLanguage(translation.input, passages, language);
        const paired = pairUp({ source, analysis, passages, isBilingual: !targets, language });
        const remarks = [...tagRemarks(part), ...gapRemarks(part, paired)];
        if (targets) reporter.report(remarks);
        const found = checkTranslation(paired, language.proofreader);
        report.add(target, { paired, found }, targets ? [] : remarks);
      }
    }
  });
  await report.finish(write);
  if (report.count > 0) process.exitCode = FOUND_PROBLEMS;
}

function gapRemarks(part: Part, { untranslated }: PairedTranslation): Remark[] {
  const [first] = untranslated;
  if (!first) return [];
  const more = untranslated.length > 1 ? ` and ${untranslated.length - 1} more` : '';
  const offset = offsetInInput(part, { ...first.span, segment: first.segment });
  return [{ offset, level: 'note', message: `No translation was found for this sentence${more}.` }];
}
