import { formatNamed } from '../../../src/core/formats';
import { createAnalyser } from '../../../src/core/people/analyser';
import { assembleTranslation } from '../../../src/core/translation/assemble';
import type { Engine } from '../../../src/core/translation/engine';
import { planSentences } from '../../../src/core/translation/plan';
import { createSentenceTranslator } from '../../../src/core/translation/translator';
import { withVoices } from '../../../src/core/translation/voiced';
import { createVoiceBinder } from '../../../src/core/voices/binder';
import type { Voices } from '../../../src/core/voices/voices';
import { readResource } from '../../../src/host/resources';
import { romanian as language } from '../../support/translate';

const analyser = createAnalyser({ read: readResource, language });
const bind = createVoiceBinder(readResource);
const voicing = language.voicing;

export function analyseVoices(markdown: string, voices: Voices) {
  const document = formatNamed('markdown').parse(markdown);
  return { document, analysis: bind(document, analyser.analyse(document), voices) };
}

export async function translateVoiced(engine: Engine, markdown: string, voices: Voices) {
  const { document, analysis } = analyseVoices(markdown, voices);
  const plan = planSentences(document, analysis);
  const translator = withVoices(createSentenceTranslator({ engine, language }), voicing);
  const results = await translator.translate(plan.map(({ job }) => job));
  return {
    text: assembleTranslation(document, plan, results),
    flags: results.flatMap(({ flags }) => flags.map(({ kind }) => kind)),
    unset: results.flatMap(({ unset = [] }) => unset),
  };
}
