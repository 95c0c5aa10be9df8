import assert from 'node:assert/strict';
import { checkTranslation, pairUp } from '../../../src/core/check/document';
import { passagesOf } from '../../../src/core/check/passage';
import { applyFixes } from '../../../src/core/check/problem';
import { regender } from '../../../src/core/check/regender';
import { formatNamed } from '../../../src/core/formats';
import { createLanguage } from '../../../src/core/languages';
import { createAnalyser } from '../../../src/core/people/analyser';
import { sliceSpan } from '../../../src/core/text/span';
import { createVoiceBinder } from '../../../src/core/voices/binder';
import type { Voices } from '../../../src/core/voices/voices';
import { readResource } from '../../../src/host/resources';

const language = createLanguage('ro', readResource);
const analyser = createAnalyser({ read: readResource, language });
const bindVoices = createVoiceBinder(readResource);

interface Options extends Voices {
  format?: string;
}

/** `[F:…]` and `[M:…]` stand for tags. With no translation, the file is bilingual. */
export function check(
  english: string,
  romanian?: string,
  { format = 'text', ...voices }: Options = {},
) {
  const parse = (content: string) => formatNamed(format).parse(content, { language: 'ro' });
  const source = parse(english.replace(/\[([FMB]):(.*?)\]/g, '<tg$1>$2</tg$1>'));
  const target = romanian === undefined ? source : parse(romanian);
  const isBilingual = romanian === undefined;
  const analysis = bindVoices(source, analyser.analyse(source), voices);
  const paired = pairUp({
    source,
    analysis,
    passages: passagesOf(target, isBilingual),
    isBilingual,
    language,
  });
  const problems = checkTranslation(paired, language.proofreader);
  return {
    ...paired,
    problems,
    found: problems.map((each) => `${each.kind}:${sliceSpan(target.content, each)}`),
    fixed: applyFixes(target.content, problems),
  };
}

export function regendered(text: string, { format = 'text', ...voices }: Options): string {
  const reader = formatNamed(format);
  const passages = passagesOf(reader.parse(text, { language: 'ro' }), reader.bilingual ?? false);
  return applyFixes(text, regender(passages, voices, language.proofreader));
}

/** One test for each line of "English | wrong => right". The right one must then pass. */
export function mends(lines: string, options?: Options): void {
  for (const [english = '', wrong = '', right = ''] of rowsOf(lines)) {
    it(`mends ${wrong}`, () => {
      assert.equal(check(english, wrong, options).fixed, right);
      assert.deepEqual(check(english, right, options).found, []);
    });
  }
}

/** One test for each line of "English | Romanian". */
export function accepts(lines: string, options?: Options): void {
  for (const [english = '', romanian = ''] of rowsOf(lines)) {
    it(`accepts ${romanian}`, () => assert.deepEqual(check(english, romanian, options).found, []));
  }
}

export function rowsOf(lines: string): string[][] {
  return lines
    .trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(/ \| | => /));
}
