import { checkPairs } from '../../../../src/core/check/check';
import { applyFixes } from '../../../../src/core/check/problem';
import { formatNamed } from '../../../../src/core/formats';
import { createLanguage } from '../../../../src/core/languages';
import { createAnalyser } from '../../../../src/core/people/analyser';
import { sliceSpan } from '../../../../src/core/text/span';
import type { Engine } from '../../../../src/core/translation/engine';
import { planSentences } from '../../../../src/core/translation/plan';
import { createSentenceTranslator } from '../../../../src/core/translation/translator';
import { withVoices } from '../../../../src/core/translation/voiced';
import { createVoiceBinder } from '../../../../src/core/voices/binder';
import type { Voices } from '../../../../src/core/voices/voices';
import { readResource } from '../../../../src/host/resources';

export const hindi = createLanguage('hi', readResource);
const analyser = createAnalyser({ read: readResource, language: hindi });
const bindVoices = createVoiceBinder(readResource);

/** `[F:…]`, `[M:…]` and `[B:…]` stand for tags. */
function plan(english: string, voices: Voices) {
  const document = formatNamed('markdown').parse(
    english.replace(/\[([FMB]):(.*?)\]/g, '<tg$1>$2</tg$1>'),
  );
  return planSentences(document, bindVoices(document, analyser.analyse(document), voices));
}

export function check(english: string, target: string, voices: Voices = {}) {
  const problems = checkPairs(
    [{ sentences: plan(english, voices), target }],
    hindi.proofreader,
  ).flat();
  return {
    problems,
    found: problems.map((each) => `${each.kind}:${sliceSpan(target, each)}`),
    fixed: applyFixes(target, problems),
  };
}

export async function translate(engine: Engine, english: string, voices: Voices = {}) {
  const translator = withVoices(
    createSentenceTranslator({ engine, language: hindi }),
    hindi.voicing,
  );
  const results = await translator.translate(plan(english, voices).map(({ job }) => job));
  return {
    text: results.map(({ target }) => target.text).join(' '),
    flags: results.flatMap(({ flags }) => flags.map(({ kind }) => kind)),
    people: results.flatMap(({ target, people }) =>
      people.map((each) => `${sliceSpan(target.text, each)}:${each.gender}`),
    ),
  };
}

export function rowsOf(lines: string): string[][] {
  return lines
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/ \| | => /));
}
