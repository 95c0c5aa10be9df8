import { formatNamed } from '../../../src/core/formats';
import { createAnalyser } from '../../../src/core/people/analyser';
import type { Engine } from '../../../src/core/translation/engine';
import { createSentenceTranslator } from '../../../src/core/translation/translator';
import { withVoices } from '../../../src/core/translation/voiced';
import { createVoiceBinder } from '../../../src/core/voices/binder';
import type { Voices } from '../../../src/core/voices/voices';
import { readResource } from '../../../src/host/resources';
import { romanian as language, translateDocument } from '../../support/translate';

const analyser = createAnalyser({ read: readResource, language });
const bind = createVoiceBinder(readResource);
const voicing = language.voicing;

export function analyseVoices(markdown: string, voices: Voices) {
  const document = formatNamed('markdown').parse(markdown);
  return { document, analysis: bind(document, analyser.analyse(document), voices) };
}

export async function translateVoiced(engine: Engine, markdown: string, voices: Voices) {
  const translator = withVoices(createSentenceTranslator({ engine, language }), voicing);
  const { text, results } = await translateDocument(analyseVoices(markdown, voices), translator);
  return {
    text,
    flags: results.flatMap(({ flags }) => flags.map(({ kind }) => kind)),
    unset: results.flatMap(({ unset = [] }) => unset),
  };
}
