import { setTimeout as sleep } from 'node:timers/promises';
import type { Row } from '../../../evaluation/report';
import { TYPING_PAUSE_MS } from '../../../src/server/documents';
import { median, percentile, timed, type Group } from '../group';
import { withServer, type BuiltServer } from './built-server';
import { createEditor, createTagger, readNovel } from './novel';

const EDITS = { cues: 150, tags: 60, classifier: 60 };
const SENTENCES_BEFORE_TYPING = 8;

/** In milliseconds from the end of the pause in typing, until each kind of marks has arrived. */
type Delays = Record<'cues' | 'edited' | 'all', number[]>;

/** From an edit to its marks in 10,000 words, through the built server. Reads LitBank. */
export const measureTyping: Group = async ({ data }) => {
  const text = readNovel(data);
  const withoutModels = await withServer(text, { models: false }, async (server) => [
    rowOf('no classifier: marks, after the pause', (await type(server, EDITS.cues)).cues, 30),
    rowOf('no classifier: marks after a new tag, which has no pause', await tag(server), 30),
  ]);
  const withModels = await withServer(text, { models: true }, async (server) => {
    await server.untilClassified();
    const alone = await type(server, EDITS.classifier);
    await server.translate(SENTENCES_BEFORE_TYPING);
    const busy = await type(server, EDITS.classifier);
    return [
      ...rowsOf('classifier', alone),
      ...rowsOf('classifier, while T5-base translates', busy),
    ];
  });
  return [...withoutModels, ...withModels];
};

/** Stops early if a translation was running and has ended. */
async function type(server: BuiltServer, edits: number): Promise<Delays> {
  const nextEdit = createEditor(String(server.document.version));
  const delays: Delays = { cues: [], edited: [], all: [] };
  while (delays.all.length < edits && server.preview?.phase !== 'done') {
    const edit = nextEdit(server.document.getText());
    const pauseEnds = performance.now() + TYPING_PAUSE_MS;
    await server.edit(edit);
    await server.untilMarked();
    delays.cues.push(performance.now() - pauseEnds);
    await server.untilScored();
    delays.edited.push(performance.now() - pauseEnds);
    await server.untilRead();
    delays.all.push(performance.now() - pauseEnds);
  }
  return delays;
}

/** The server works during a pause, so only these times show all that an edit costs. */
async function tag(server: BuiltServer): Promise<number[]> {
  const nextTag = createTagger('tags');
  const delays: number[] = [];
  while (delays.length < EDITS.tags) {
    await sleep(TYPING_PAUSE_MS);
    const edit = nextTag(server.document.getText());
    const [, delay] = await timed(() => server.edit(edit).then(() => server.untilMarked()));
    delays.push(delay);
  }
  return delays;
}

function rowsOf(setting: string, { cues, edited, all }: Delays): Row[] {
  return [
    rowOf(`${setting}: first marks, after the pause`, cues, 30),
    rowOf(`${setting}: the edited passage classified, after the pause`, edited, 200),
    rowOf(`${setting}: also the passages that follow it, after the pause`, all, 200),
  ];
}

function rowOf(measure: string, delays: readonly number[], target: number): Row {
  const [middle, high] = [median(delays), percentile(delays, 0.95)].map(Math.round);
  const value = `p95 ${high} ms, median ${middle} ms`;
  return { measure, value, count: delays.length, target: `p95 ${target} ms` };
}
