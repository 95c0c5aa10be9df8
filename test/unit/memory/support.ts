import { settleDocument, withMachine } from '../../../src/core/edits/settle';
import { writeSettled } from '../../../src/core/edits/write';
import { formatNamed } from '../../../src/core/formats';
import { createMemory } from '../../../src/core/memory/memory';
import { bodyOfTmx, readUnits } from '../../../src/core/memory/read-tmx';
import { createRecall } from '../../../src/core/memory/recall';
import { createAnalyser } from '../../../src/core/people/analyser';
import { createVoiceBinder } from '../../../src/core/voices/binder';
import type { Voices } from '../../../src/core/voices/voices';
import { readResource } from '../../../src/host/resources';
import { romanian } from '../../support/translate';

const analyser = createAnalyser({ read: readResource, language: romanian });
const bind = createVoiceBinder(readResource);

export const tuv = (language: string, seg: string) =>
  `<tuv xml:lang="${language}"><seg>${seg}</seg></tuv>`;

export const tu = (source: string, target: string, attributes = '') =>
  `<tu${attributes}>${tuv('en-US', source)}${tuv('ro-RO', target)}</tu>`;

export const tmx = (...units: string[]) =>
  `<tmx version="1.4"><header srclang="en-US"/><body>${units.join('\n')}</body></tmx>`;

export interface Options {
  format?: string;
  voices?: Voices;
}

export function settleWith(files: string[], source: string, options: Options = {}) {
  const memory = createMemory(files.map((file) => readUnits(bodyOfTmx(file), 'ro')));
  const document = formatNamed(options.format ?? 'markdown').parse(source, { language: 'ro' });
  const analysis = bind(document, analyser.analyse(document), options.voices ?? {});
  const recall = createRecall(memory, romanian.proofreader);
  return { document, analysis, settled: settleDocument(document, analysis, { recall }).settled };
}

/** The file with its matches in. A sentence without one stays in English. */
export function recalled(files: string | string[], source: string, options?: Options): string {
  const { document, settled } = settleWith([files].flat(), source, options);
  const copied = settled.map((each) =>
    withMachine(each, { target: each.job.source, people: [], flags: [] }),
  );
  return writeSettled(document, copied, 'ro');
}
