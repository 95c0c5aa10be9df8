import assert from 'node:assert/strict';
import { translateDocuments } from '../../evaluation/translation/documents';
import { formatNamed } from '../../src/core/formats';
import { createLanguage, type LanguageOptions } from '../../src/core/languages';
import { createAnalyser } from '../../src/core/people/analyser';
import { sliceSpan } from '../../src/core/text/span';
import type { Engine } from '../../src/core/translation/engine';
import { planSentences } from '../../src/core/translation/plan';
import type { SentenceTranslator } from '../../src/core/translation/sentence';
import { createSentenceTranslator } from '../../src/core/translation/translator';
import { readResource } from '../../src/host/resources';

export const romanian = createLanguage('ro', readResource);
const analyser = createAnalyser({ read: readResource, language: romanian });

export function planMarkdown(markdown: string) {
  const document = formatNamed('markdown').parse(markdown);
  const analysis = analyser.analyse(document);
  return { document, analysis, plan: planSentences(document, analysis) };
}

export async function translateDocument(
  analysed: Parameters<typeof translateDocuments>[0][number],
  translator: SentenceTranslator,
) {
  const [translated] = await translateDocuments([analysed], translator);
  assert.ok(translated);
  return translated;
}

/** The product's whole path, from a Markdown file to its translation. */
export async function translateMarkdown(
  engine: Engine,
  markdown: string,
  options: LanguageOptions & { raw?: boolean } = {},
) {
  const language = options.romanian ? createLanguage('ro', readResource, options) : romanian;
  const translator = createSentenceTranslator({ engine, language, raw: options.raw });
  const { text, results } = await translateDocument(planMarkdown(markdown), translator);
  return {
    text,
    flags: results.flatMap(({ flags }) => flags.map(({ kind }) => kind)),
    people: results.flatMap(({ target, people }) =>
      people.map((person) => `${sliceSpan(target.text, person)}:${person.gender}`),
    ),
  };
}
