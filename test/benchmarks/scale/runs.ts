import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readAll } from 'node:stream/consumers';
import { packageRoot } from '../../../src/host/resources';
import { Client } from '../../server/client';
import { ShownPreview } from '../../server/shown-preview';
import { peakMemoryOf } from '../editor/processes';
import { timed } from '../group';

/** Wall time in milliseconds, and the most memory that was resident, in MB. */
export interface Cost {
  time: number;
  memory: number;
}

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** Runs the built command on a file with this name and content. */
export function costOfCommand(args: string[], name: string, content: string): Promise<Cost> {
  return withEmptyStore(async (folder, env) => {
    await writeFile(join(folder, name), content);
    const cli = join(packageRoot, 'dist/cli.js');
    const [output, time] = await timed(async () => {
      const child = spawn(
        process.execPath,
        ['--import', REPORT_MEMORY, cli, ...args, name, '-o', `result-${name}`],
        { cwd: folder, env, stdio: ['ignore', 'pipe', 'ignore'] },
      );
      const [printed, [code]] = await Promise.all([readAll(child.stdout), once(child, 'exit')]);
      if (code !== 0) throw new Error(`genus ${args.join(' ')} failed on ${name}. Is it built?`);
      return printed;
    });
    return { time, memory: (parseInt(output) * 1024) / 1e6 };
  });
}

/** Opens Markdown and its preview in the built server, with `copy` as the model. */
export function withPreview<Result>(
  content: string,
  work: (preview: ShownPreview, client: Client, opening: Cost) => Result | Promise<Result>,
): Promise<Result> {
  return withEmptyStore(async (_, env) => {
    const server = spawn(process.execPath, [join(packageRoot, 'dist/server.js'), '--stdio'], {
      env,
    });
    const client = new Client(server);
    client.settings = () => ({ model: 'copy' });
    try {
      await client.start();
      const [preview, time] = await timed(async () => {
        const opened = new ShownPreview(client, await client.open(content));
        await opened.open();
        await opened.reach('done');
        return opened;
      });
      return await work(preview, client, { time, memory: peakMemoryOf(server.pid ?? NaN) });
    } finally {
      client.connection.dispose();
      server.kill();
    }
  });
}

/** With no model installed, the figures are those of Genus's own code. */
async function withEmptyStore<Result>(
  work: (folder: string, env: NodeJS.ProcessEnv) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'genus-bench-'));
  try {
    return await work(folder, { ...process.env, GENUS_HOME: join(folder, 'store') });
  } finally {
    await rm(folder, { recursive: true });
  }
}
