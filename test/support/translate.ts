import { formatNamed } from '../../src/core/formats';
import { createLanguage, type LanguageOptions } from '../../src/core/languages';
import { createAnalyser } from '../../src/core/people/analyser';
import { sliceSpan } from '../../src/core/text/span';
import { assembleTranslation } from '../../src/core/translation/assemble';
import type { Engine } from '../../src/core/translation/engine';
import { planSentences } from '../../src/core/translation/plan';
import { createSentenceTranslator } from '../../src/core/translation/translator';
import { readResource } from '../../src/host/resources';

export const romanian = createLanguage('ro', readResource);
const analyser = createAnalyser({ read: readResource, language: romanian });

export function planMarkdown(markdown: string) {
  const document = formatNamed('markdown').parse(markdown);
  return { document, plan: planSentences(document, analyser.analyse(document)) };
}

/** The product's whole path, from a Markdown file to its translation. */
export async function translateMarkdown(
  engine: Engine,
  markdown: string,
  options: LanguageOptions & { raw?: boolean } = {},
) {
  const { document, plan } = planMarkdown(markdown);
  const language = options.romanian ? createLanguage('ro', readResource, options) : romanian;
  const translator = createSentenceTranslator({ engine, language, raw: options.raw });
  const results = await translator.translate(plan.map(({ job }) => job));
  return {
    text: assembleTranslation(document, plan, results),
    flags: results.flatMap(({ flags }) => flags.map(({ kind }) => kind)),
    people: results.flatMap(({ target, people }) =>
      people.map((person) => `${sliceSpan(target.text, person)}:${person.gender}`),
    ),
  };
}
