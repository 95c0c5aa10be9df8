import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/support/paths';
import { ModelStore } from '../../src/inference/store';
import type { ManifestEntry } from '../../src/inference/store/manifest';
import { condaPackage } from './conda';
import { writeGguf } from './gguf';
import { listen } from './mock-hub';

const VERSION = '9222';
export const LLAMA = condaPackage(`llama.cpp-${VERSION}`, `llama.cpp=${VERSION}=cpu*`);

const SMOL: ManifestEntry = {
  name: 'smollm2',
  purpose: 'translator',
  description: 'A chat model that is just large enough to answer',
  repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
  licence: 'Apache-2.0',
  files: [
    {
      name: 'config.json',
      bytes: 861,
      checksum: 'sha256:8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a',
    },
    {
      name: 'tokenizer.json',
      bytes: 2_104_556,
      checksum: 'sha256:9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
    },
    {
      name: 'model.safetensors',
      bytes: 269_060_552,
      checksum: 'sha256:5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
    },
  ],
};

/** Downloads and converts the model on first use. */
async function smolGguf(programs: string): Promise<string> {
  const home = join(ROOT, '.cache', 'smollm2');
  const [floats, partial, done] = [join(home, 'f32'), join(home, 'part'), join(home, 'q8_0.gguf')];
  if (existsSync(done)) return done;
  const store = new ModelStore({ manifest: [SMOL], env: { ...process.env, GENUS_HOME: home } });
  await writeGguf((await store.install(SMOL.name)).folder, floats);
  await promisify(execFile)(join(programs, 'llama-quantize'), [floats, partial, 'Q8_0', '1']);
  await rename(partial, done);
  await Promise.all([rm(floats), store.remove(SMOL.name)]);
  return done;
}

/** Resolves once the server listens on loopback. It may still be loading its model. */
export async function startLlama(key: string) {
  const programs = join(await LLAMA.install(), 'bin');
  const model = await smolGguf(programs);
  const spare = await listen(createServer());
  await spare.close();
  const options = {
    ...{ model, alias: SMOL.name, 'chat-template': 'chatml', 'api-key': key },
    ...{ host: '127.0.0.1', port: new URL(spare.url).port },
    ...{ threads: 1, parallel: 1, 'ctx-size': 1024 },
  };
  const args = Object.entries(options).flatMap(([name, value]) => [`--${name}`, `${value}`]);
  const server = spawn(join(programs, 'llama-server'), [...args, '--offline', '--no-warmup'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(server, 'close');
  let log = '';
  await new Promise<void>((resolve, reject) => {
    server.stderr.setEncoding('utf8').on('data', (text: string) => {
      if (/loading model|listening/.test((log += text))) resolve();
    });
    ended.then(() => reject(new Error(`llama-server ended:\n${log.slice(-2000)}`)), reject);
  });
  return {
    url: spare.url,
    async stop(): Promise<void> {
      server.kill('SIGKILL');
      await ended;
    },
  };
}
