import type { Role } from '../core/glossary/term';
import type { TargetLanguage } from '../core/languages/target-language';
import { createAnalyser } from '../core/people/analyser';
import type { Analysis } from '../core/people/analysis';
import { memoise } from '../core/people/collections';
import type { Decision } from '../core/people/decisions';
import { looksEnglish } from '../core/people/english/detect';
import { sliceSpan } from '../core/text/span';
import { createVoiceBinder, type VoicedAnalysis } from '../core/voices/binder';
import { layerVoices, VOICE_KEYS, type Voices } from '../core/voices/voices';
import { readDecisionFile } from '../host/decision-file';
import { readPeopleList } from '../host/people-list';
import { readResource } from '../host/resources';
import { OptionalClassifier } from './classifier';
import type { Input } from './input';
import type { Part } from './parts';
import { offsetInInput, type Remark } from './report';
import { tell, type ShowProgress } from './terminal';

export interface AnalysedPart extends Part {
  analysis: VoicedAnalysis;
}

export interface AnalyseSettings {
  language: TargetLanguage;
  /** False leaves it to the cues. A command that reads many files gives one of its own. */
  classifier: boolean | OptionalClassifier;
  /** The user's own, which may name people that the English lexicon lacks. */
  roles?: readonly Role[];
  /** The flags, where the command has them. Stored voices outrank them. */
  voices?: Voices;
}

/** Lexicons are costly to load, so the files of one command share them. */
const readersFor = memoise(({ language, roles = [] }: AnalyseSettings) => {
  const english = roles.map((role) => role.english);
  return {
    analyser: createAnalyser({ read: readResource, language, roles: english }),
    bindVoices: createVoiceBinder(readResource, english),
  };
});

/** Refuses a damaged decision file now. The function that it returns then finds the people. */
export async function prepareAnalysis(input: Input, settings: AnalyseSettings) {
  const file = input.path === undefined ? undefined : await readDecisionFile(input.path);
  const listed = input.path === undefined ? [] : await readPeopleList(input.path);
  const stored = file?.decisions ?? [];
  const voices = layerVoices(file?.voices, settings.voices);
  warnOfOverruled(input, settings.voices ?? {}, voices);
  const { analyser, bindVoices } = readersFor(settings);
  return async function* (
    groups: Iterable<Part[]>,
    show: ShowProgress,
  ): AsyncGenerator<AnalysedPart[]> {
    const own = settings.classifier === true ? new OptionalClassifier() : undefined;
    const classifier = typeof settings.classifier === 'object' ? settings.classifier : own;
    try {
      for (const parts of groups) {
        if (parts[0]?.start === 0) warnUnlessEnglish(input, parts);
        const [from, to] = [parts[0]?.start ?? 0, parts.at(-1)?.end ?? 0];
        const windows = parts.map(({ document }) =>
          classifier ? analyser.windowsOf(document) : [],
        );
        const all = await classifier?.score(windows.flat(), (share) =>
          show((from + share * (to - from)) / input.content.length, 'Finding people'),
        );
        let used = 0;
        yield parts.map((part, at) => {
          const scores = all?.slice(used, (used += windows[at]?.length ?? 0));
          const decisions = input.lines ? decisionsForLine(stored, part) : stored;
          const analysis = analyser.analyse(part.document, { ...file, decisions, listed, scores });
          return { ...part, analysis: bindVoices(part.document, analysis, voices) };
        });
      }
    } finally {
      await own?.dispose();
    }
  };
}

/** Broken tags, and tags that go against the text or against each other. */
export function tagRemarks(part: Part & { analysis?: Analysis }): Remark[] {
  const level = 'warning';
  const broken = part.document.brokenTags.map(({ range, message }): Remark => ({
    offset: part.start + range.start,
    level,
    message,
  }));
  const conflicts = (part.analysis?.conflicts ?? []).map(({ mention, message }): Remark => ({
    offset: offsetInInput(part, mention),
    level,
    message,
  }));
  return [...broken, ...conflicts];
}

/** Seen alone, any similar line would pass for the edited sentence of a decision. */
function decisionsForLine(decisions: readonly Decision[], { document }: Part): Decision[] {
  const sentences = new Set(
    document.segments.flatMap(({ text, sentences }) => sentences.map((s) => sliceSpan(text, s))),
  );
  return decisions.filter(({ anchor }) => !anchor || sentences.has(anchor.sentence));
}

function warnOfOverruled({ label }: Input, flags: Voices, voices: Voices): void {
  for (const key of VOICE_KEYS.filter((each) => flags[each] && flags[each] !== voices[each])) {
    tell(`${label}: note: --${key} is not used, as the decision file sets it to ${voices[key]}.`);
  }
}

function warnUnlessEnglish({ label }: Input, parts: readonly Part[]): void {
  const prose = parts.flatMap(({ document }) => document.segments.map(({ text }) => text));
  if (looksEnglish(prose.join('\n'))) return;
  tell(`${label}: warning: This does not look like English, which is all that Genus reads.`);
}
