import type { Row } from '../../../evaluation/report';
import { TYPING_PAUSE_MS } from '../../../src/server/documents';
import { median, percentile, type Group } from '../group';
import { withServer, type BuiltServer } from './built-server';
import { createEditor, readNovel } from './novel';

const KEYSTROKES = { cues: 200, classifier: 80 };
const SENTENCES_BEFORE_TYPING = 8;

/** In milliseconds from the end of the pause in typing. */
interface Delays {
  first: number[];
  final: number[];
}

/** From an edit to its marks in 10,000 words, through the built server. Reads LitBank. */
export const measureTyping: Group = async ({ data }) => {
  const text = readNovel(data);
  const cues = await withServer(text, { models: false }, (server) =>
    type(server, 'cues', KEYSTROKES.cues, () => true),
  );
  const [alone, translating] = await withServer(text, { models: true }, async (server) => {
    await server.untilClassified();
    const before = await type(server, 'classifier', KEYSTROKES.classifier, () => true);
    await server.translate(SENTENCES_BEFORE_TYPING);
    const isTranslating = () => server.preview?.phase === 'translating';
    return [before, await type(server, 'preview', KEYSTROKES.classifier, isTranslating)];
  });
  return [
    rowOf('marks by the cues, no classifier installed', cues.first, 30),
    rowOf('marks by the cues, while the classifier reads the edit', alone.first, 30),
    rowOf('final marks with the classifier', alone.final, 200),
    rowOf('marks by the cues, while translating with T5-base', translating.first, 30),
    rowOf('final marks with the classifier, while translating', translating.final, 200),
  ];
};

async function type(server: BuiltServer, seed: string, most: number, goesOn: () => boolean) {
  const nextEdit = createEditor(seed);
  const delays: Delays = { first: [], final: [] };
  while (delays.first.length < most && goesOn()) {
    const edit = nextEdit(server.document.getText());
    const pauseEnds = performance.now() + TYPING_PAUSE_MS;
    await server.edit(edit);
    await server.untilMarked();
    delays.first.push(performance.now() - pauseEnds);
    await server.untilRead();
    delays.final.push(performance.now() - pauseEnds);
  }
  return delays;
}

function rowOf(measure: string, delays: readonly number[], target: number): Row {
  const [middle, high] = [median(delays), percentile(delays, 0.95)].map(Math.round);
  return {
    measure: `${measure}: p95 (median) after the ${TYPING_PAUSE_MS} ms pause`,
    value: `${high} ms (${middle})`,
    count: delays.length,
    target: `${target} ms`,
  };
}
