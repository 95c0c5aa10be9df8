import {
  chmodSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { packageRoot } from '../../../src/host/resources';
import { installedModel } from '../models';

/** Copies of Genus and of its models that a test may damage, and that any user can read. */
class Installation {
  private readonly root = mkdtempSync(join(tmpdir(), 'genus instalat în țară '));
  readonly home = join(this.root, 'modele și date');

  constructor() {
    chmodSync(this.root, 0o755);
    for (const part of ['package.json', 'dist', 'models']) {
      cpSync(join(packageRoot, part), join(this.root, part), { recursive: true });
    }
  }

  program(name: 'cli' | 'server'): string {
    return join(this.root, 'dist', `${name}.js`);
  }

  /** The base weights are only linked, so never write to them. */
  async addModel(name: string, { withDerived = true } = {}): Promise<void> {
    const { folder } = await installedModel(name);
    const copy = join(this.home, 'models', name);
    mkdirSync(copy, { recursive: true });
    for (const file of readdirSync(folder)) {
      const [from, to] = [join(folder, file), join(copy, file)];
      if (file === 'installed.json') cpSync(from, to);
      else if (file !== 'derived') symlinkSync(from, to);
      else if (withDerived) cpSync(from, to, { recursive: true, filter: isForCpu });
    }
  }

  /** The weight files that Genus has made of a model. */
  derivedFiles(name: string): string[] {
    return filesIn(join(this.home, 'models', name, 'derived')).filter((path) =>
      /\.(?:bin|part)$/.test(path),
    );
  }

  breakRuntime(): void {
    const libraries = filesIn(join(this.root, 'dist')).filter((path) => path.endsWith('.node'));
    for (const path of libraries) writeFileSync(path, 'Not a library of this platform.');
  }

  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }
}

/** Gives a suite one installation with these models. */
export function useInstallation(...models: string[]): () => Installation {
  let installation: Installation;
  before(async () => {
    installation = new Installation();
    for (const name of models) await installation.addModel(name);
  });
  after(() => installation.remove());
  return () => installation;
}

function isForCpu(path: string): boolean {
  return /^(?:derived|int8(?:-trained)?|[\da-f]{16}|weights\.bin)$/.test(basename(path));
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    join(folder, name),
  );
}
