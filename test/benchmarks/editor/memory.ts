import type { Row } from '../../../evaluation/report';
import type { Group } from '../group';
import { withServer, type BuiltServer } from './built-server';
import { createEditor, readNovel } from './novel';
import { commandOf, familyOf, peakMemoryOf } from './processes';

const KEYSTROKES = { cues: 200, classifier: 20 };
const SENTENCES = 100;

/** Peak resident memory with 10,000 words open in the built server. Reads LitBank and /proc. */
export const measureMemory: Group = async ({ data, limit = SENTENCES }) => {
  const text = readNovel(data);
  const alone = await withServer(text, { models: false }, async (server) => {
    const opened = rowOf('language server, document opened', [server.pid], '200 MB');
    await type(server, KEYSTROKES.cues);
    const measure = `language server, after ${KEYSTROKES.cues} edits`;
    return [opened, rowOf(measure, [server.pid], '200 MB')];
  });
  const together = await withServer(text, { models: true }, async (server) => {
    await server.untilClassified();
    await server.translate(Math.min(limit, SENTENCES));
    await type(server, KEYSTROKES.classifier);
    const family = familyOf(server.pid);
    const running = (script: string) => family.filter((pid) => commandOf(pid).includes(script));
    return [
      rowOf('language server, with the classifier and the preview', [server.pid]),
      rowOf('classifier', running('classifier.js')),
      rowOf('T5-base on the CPU', running('worker.js')),
      rowOf("all together, as the sum of each process's peak", family, '1200 MB'),
    ];
  });
  return [...alone, ...together];
};

async function type(server: BuiltServer, keystrokes: number): Promise<void> {
  const nextEdit = createEditor('memory');
  for (let done = 0; done < keystrokes; done++) {
    await server.edit(nextEdit(server.document.getText()));
    await server.untilRead();
  }
}

function rowOf(measure: string, processes: readonly number[], target?: string): Row {
  const megabytes = processes.reduce((sum, pid) => sum + peakMemoryOf(pid), 0);
  return { measure, value: `${Math.round(megabytes)} MB`, count: processes.length, target };
}
