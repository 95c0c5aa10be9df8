import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const QUIET_WINDOW = {
  'telemetry.telemetryLevel': 'off',
  'chat.disableAIFeatures': true,
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.editor.languageDetection': false,
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'editor.minimap.enabled': false,
  'files.autoSave': 'off',
  'git.enabled': false,
  'remote.autoForwardPorts': false,
};

/** A fresh workspace, user and extension folder for one editor window. */
export interface Profile {
  root: string;
  workspace: string;
  /** The editor's flags for the user's folder, and for these extensions or else none. */
  flags(extensions?: string): string[];
  remove(): Promise<void>;
}

export async function createProfile(settings: Record<string, unknown> = {}): Promise<Profile> {
  const root = await realpath(await mkdtemp(join(tmpdir(), 'genus-editor-')));
  // A space and a letter outside ASCII, as the folders of the people it is for have.
  const workspace = join(root, 'lucrări noi');
  await mkdir(workspace);
  const all = { ...QUIET_WINDOW, 'genus.model': 't5-small', 'genus.device': 'cpu', ...settings };
  // A remote window reads the settings that belong to a machine from the second file.
  const ofMachine = Object.entries(all).filter(([name]) =>
    /^genus\.(model|device|chatServer\..*)$/.test(name),
  );
  await writeJson(join(root, 'user/User/settings.json'), all);
  await writeJson(join(root, 'user/Machine/settings.json'), Object.fromEntries(ofMachine));
  return {
    root,
    workspace,
    flags: (extensions = join(root, 'extensions')) => [
      ...['--user-data-dir', join(root, 'user')],
      ...['--extensions-dir', extensions],
    ],
    remove: () => rm(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}

async function writeJson(path: string, value: unknown): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, JSON.stringify(value));
}
