import { Option, type Command } from 'commander';
import { createLanguage } from '../../core/languages';
import { voicingOf } from '../../core/languages/voicing';
import type { SentenceTranslator } from '../../core/translation/sentence';
import { createCopyTranslator, createSentenceTranslator } from '../../core/translation/translator';
import { withVoices } from '../../core/translation/voiced';
import type { Voices } from '../../core/voices/voices';
import { readResource } from '../../host/resources';
import { ModelStore } from '../../inference/store';
import { DEFAULT_SETTINGS, type Settings } from '../../protocol/settings';
import { prepareAnalysis } from '../analyse';
import { filesBehind, readInput, type Input } from '../input';
import { loadEngine, obtainModel, translatorStatus } from '../model-access';
import { addFileCommand, deviceOption, parseBeam, type FileOptions } from '../options';
import { openOutput } from '../output';
import { partsInGroups, type Part } from '../parts';
import { Reporter } from '../report';
import { readRolesFile } from '../roles-file';
import { withProgress, type ShowProgress } from '../terminal';
import { translateParts } from '../translate-parts';
import { addVoiceOptions, VoiceQuestion } from '../voices';

interface TranslateOptions
  extends FileOptions, Voices, Pick<Settings, 'model' | 'beam' | 'device'> {
  to: string;
  raw?: boolean;
  disputedFeminine: Settings['romanian']['disputedFeminine'];
  roles?: string;
}

export function addTranslate(program: Command): void {
  const { model, beam, romanian } = DEFAULT_SETTINGS;
  const disputed = new Option(
    '--disputed-feminine <form>',
    'write "doamna ministru" (title) or "ministra" (suffix)',
  );
  addVoiceOptions(addFileCommand(program, 'translate'))
    .description('translate the text, so that every word agrees with each person')
    .option('--to <language>', 'the target language', 'ro')
    .option('--model <name>', 't5-base, t5-small, a hub id, a folder, or copy', model)
    .option('--beam <width>', 'search wider, and slower', parseBeam, beam)
    .addOption(deviceOption())
    .option('--raw', 'strip the tags and leave gender to the model')
    .addOption(disputed.choices(['title', 'suffix']).default(romanian.disputedFeminine))
    .option('--roles <file>', 'your own roles: english, masculine, feminine (CSV, TSV or JSON)')
    .action(translate);
}

async function translate(file: string, options: TranslateOptions): Promise<void> {
  const { disputedFeminine, raw, beam, device } = options;
  const roles = options.roles === undefined ? [] : await readRolesFile(options.roles);
  const language = createLanguage(options.to, readResource, {
    romanian: { disputedFeminine, roles },
  });
  const write = openOutput(options.output, [
    ...filesBehind(file),
    ...(options.roles ? [options.roles] : []),
  ]);
  const store = new ModelStore();
  const status =
    options.model === 'copy' ? undefined : await translatorStatus(store, options.model);
  const input = await readInput(file, options);

  // Bad input is refused before the user is asked to download anything.
  const parts = startNow(partsInGroups(input));
  const classifier = options.classifier && status !== undefined;
  const analyse = raw
    ? undefined
    : await prepareAnalysis(input, { language, classifier, voices: options });
  const model = status && (await obtainModel(store, status));
  const text = await withProgress(async (show) => {
    const groups = analyse?.(parts, show) ?? parts;
    if (!model) return translateAll(input, groups, createCopyTranslator(), show);
    show(0, `Loading ${model.name}`);
    const engine = await loadEngine(model, device);
    try {
      const translator = createSentenceTranslator({ engine, language, beam, raw });
      const voiced = withVoices(translator, voicingOf(language, readResource));
      return await translateAll(input, groups, voiced, show);
    } finally {
      await engine.dispose();
    }
  });
  await write(text, input.encoding);
}

/** Computes the first item at once, and the others when they are asked for. */
function startNow<T>(items: Generator<T>): Iterable<T> {
  const first = items.next();
  return (function* () {
    if (!first.done) yield first.value;
    yield* items;
  })();
}

async function translateAll(
  input: Input,
  groups: Iterable<Part[]> | AsyncIterable<Part[]>,
  translator: SentenceTranslator,
  show: ShowProgress,
): Promise<string> {
  const reporter = new Reporter(input);
  const question = new VoiceQuestion();
  const pieces: string[] = [];
  for await (const parts of groups) {
    const [from, to] = [parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0];
    const translated = await translateParts(parts, translator, (share) =>
      show((from + share * (to - from)) / input.content.length, 'Translating'),
    );
    for (const { part, text, remarks, unset } of translated) {
      for (const { offset, parties } of unset) question.add(offset, parties);
      reporter.report(remarks);
      pieces.push(input.lines ? text.replace(/\r?\n/g, ' ') : text, part.ending);
    }
  }
  reporter.report(question.remarks());
  return pieces.join('');
}
