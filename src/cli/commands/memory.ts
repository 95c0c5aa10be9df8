import type { Command } from 'commander';
import { otherLanguageOf } from '../../core/edits/findings';
import { settleDocument, type Settled } from '../../core/edits/settle';
import { InputError } from '../../core/errors';
import { sortForMemory } from '../../core/memory/reusable';
import { counted } from '../../core/text/counted';
import { readEdits } from '../../host/edit-file';
import { addToMemory } from '../../host/memory-file';
import { addSources, findSources, forEachSource, type SourcesOptions } from '../sources';
import { readTarget } from '../target';
import { tell } from '../terminal';

export function addMemory(program: Command): void {
  const add = program
    .command('memory')
    .description('keep confirmed translations in a TMX memory')
    .command('add')
    .argument('<memory>', 'the TMX file to add to, or to create');
  addSources(add)
    .description('add confirmed edits, and the finished targets of bilingual files')
    .action(addSentences);
}

async function addSentences(memory: string, paths: string[], options: SourcesOptions) {
  // With the arguments in the wrong order, a memory would be made under a source's name.
  if (!/\.tmx$/i.test(memory))
    throw new InputError(`The memory comes first, and ${memory} is no .tmx file.`);
  const target = await readTarget(options);
  const { code, name } = target.language;
  const confirmed: Pick<Settled, 'job' | 'target'>[] = [];
  await forEachSource(
    await findSources(paths, options),
    options,
    target,
    async ({ path }, part) => {
      const other = otherLanguageOf(part.document, code);
      if (other) throw new InputError(`${path} is for ${other}, not for ${name}.`);
      const edits = await readEdits(path, code);
      const { settled } = settleDocument(part.document, part.analysis, { edits });
      const file = { source: part.document, analysis: part.analysis, language: target.language };
      const { reusable, openEdits, faultyTargets } = sortForMemory(settled, file);
      for (const each of reusable) confirmed.push({ job: each.job, target: each.target });
      if (openEdits > 0)
        tell(`${path}: note: Left out, as unconfirmed or flagged: ${counted(openEdits, 'edit')}.`);
      if (faultyTargets > 0) {
        const targets = counted(faultyTargets, 'finished target');
        tell(`${path}: warning: Left out, as "genus check" finds a problem: ${targets}.`);
      }
    },
  );
  if (confirmed.length === 0) return tell('No sentence is confirmed, so nothing was added.');
  const added = await addToMemory(memory, confirmed, code);
  const known = added < confirmed.length ? ` It already had ${confirmed.length - added}.` : '';
  tell(`Added ${counted(added, 'sentence')} to ${memory}.${known}`);
}
