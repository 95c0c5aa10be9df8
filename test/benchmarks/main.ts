import { cpus } from 'node:os';
import { join } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { toMarkdown } from '../../evaluation/report';
import { messageOf } from '../../src/core/errors';
import { packageRoot } from '../../src/host/resources';
import { threadCount } from '../../src/inference/runtime/threads';
import type { BenchOptions, Group } from './group';

/** Each is loaded when it runs, so that one group's memory is not another's. */
const GROUPS: Record<string, () => Promise<Group>> = {
  peers: async () => (await import('./peers/measure')).measurePeers,
  pipeline: async () => (await import('./pipeline')).measurePipeline,
  'quick-fix': async () => (await import('./quick-fix')).measureQuickFix,
  scale: async () => (await import('./scale/growth')).measureGrowth,
  scrolling: async () => (await import('./scale/scrolling')).measureScrolling,
  typing: async () => (await import('./editor/typing')).measureTyping,
  startup: async () => (await import('./editor/startup')).measureStartup,
  memory: async () => (await import('./editor/memory')).measureMemory,
};

async function bench(groups: string[], options: BenchOptions): Promise<void> {
  const processor = cpus()[0]?.model.trim();
  console.log(`${processor}, ${threadCount()} threads, Node ${process.version}\n`);
  for (const [name, load] of Object.entries(GROUPS)) {
    if (groups.length > 0 && !groups.includes(name)) continue;
    const measure = await load();
    console.log(`## ${name}\n\n${toMarkdown(await measure(options))}\n`);
  }
}

new Command('npm run bench --')
  .description('Measures speed and memory. Run it on a quiet machine.')
  .addArgument(new Argument('[groups...]', 'the measures to take').choices(Object.keys(GROUPS)))
  .option('--data <folder>', 'the public data sets', join(packageRoot, '..', 'shared', 'data'))
  .addOption(
    new Option('--device <device>', 'where Genus translates')
      .choices(['cpu', 'gpu'])
      .default('cpu'),
  )
  .option('--models <names...>', 'the translators', ['t5-small', 't5-base'])
  .option('--limit <count>', 'at most this many sentences', Number)
  .option('--rounds <count>', 'how often each timing is taken', Number, 3)
  .action(bench)
  .parseAsync()
  .catch((error: unknown) => {
    console.error(messageOf(error));
    process.exitCode = 2;
  });
