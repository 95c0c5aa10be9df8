import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { URI } from 'vscode-uri';
import type { Client, Editor } from './client';

/** Gives each test of the suite a folder, in which it opens saved files. */
export function useFolder(client: () => Client) {
  let folder: string;
  beforeEach(async () => (folder = await mkdtemp(join(tmpdir(), 'genus-server-'))));
  afterEach(() => rm(folder, { recursive: true }));
  const pathOf = (name: string) => join(folder, name);
  const open = async (name: string, content: string, languageId = 'plaintext') => {
    await mkdir(dirname(pathOf(name)), { recursive: true });
    await writeFile(pathOf(name), content);
    return client().open(content, URI.file(pathOf(name)).toString(), languageId);
  };
  return { pathOf, open };
}

/** Each mark as `words state gender`. */
export async function shownMarks(editor: Editor): Promise<string[]> {
  return (await editor.marks()).marks.map(({ range, state, gender }) =>
    [editor.document.getText(range), state, ...(state === 'open' ? [] : [gender])].join(' '),
  );
}
