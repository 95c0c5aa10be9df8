import { stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import { formatOfPath } from '../../core/formats';
import { decisionPathOf } from '../../host/decision-file';
import { findPeopleList } from '../../host/people-list';
import { readSourceFile } from '../../host/source-file';
import { sourcePathOf } from '../../protocol/sources';
import { DocumentDecisions } from '../document-decisions';
import type { Documents } from '../documents';
import { OpenDocument } from '../open-document';
import type { SettingsSource } from '../settings-source';

/** Where a translation's source may be: guide.ro.md, ro.json and ro/guide.md each have a way. */
export function sourcePathsFor(path: string, code: string): string[] {
  const [folder, extension] = [dirname(path), extname(path)];
  const name = basename(path, extension);
  const locale = `${code}(?:[-_][a-z]{2})?`;
  const [, stem, separator = ''] = new RegExp(`^(.+)([._-])${locale}$`, 'i').exec(name) ?? [];
  const isLocale = (word: string) => new RegExp(`^${locale}$`, 'i').test(word);
  const english = ['en', 'en-US', 'en_US', 'en-GB', 'en_GB'];
  const names = isLocale(name) ? english : stem ? [stem, `${stem}${separator}en`] : [];
  const folders = isLocale(basename(folder)) ? english.map((each) => join(folder, '..', each)) : [];
  return [
    ...names.map((each) => join(folder, each + extension)),
    ...folders.map((each) => join(each, name + extension)),
  ];
}

/** Finds the English source of a translation, in the editor or on disk. */
export class SourceFinder {
  /** By the translation's URI. */
  readonly chosen = new Map<string, string>();
  private readonly closed = new LRUCache<string, { stamp: string; document: OpenDocument }>({
    max: 4,
  });

  constructor(
    private readonly documents: Documents,
    private readonly settings: SettingsSource,
  ) {}

  async find(translation: string, code: string): Promise<OpenDocument | undefined> {
    const path = sourcePathOf(translation);
    const { scheme } = URI.parse(translation);
    const named = (path ? sourcePathsFor(path, code) : []).map((each) =>
      URI.file(each).with({ scheme }).toString(),
    );
    const chosen = this.chosen.get(translation);
    for (const uri of chosen ? [chosen] : named) {
      const document = this.documents.find(uri) ?? (await this.fromDisk(uri));
      if (document) return document;
    }
    return undefined;
  }

  /** It is read again once it, its decisions or the settings have changed. */
  private async fromDisk(uri: string): Promise<OpenDocument | undefined> {
    const path = sourcePathOf(uri);
    if (!path) return undefined;
    const times = await Promise.all(
      [path, decisionPathOf(path), findPeopleList(path) ?? path].map(changedAt),
    );
    if (times[0] === undefined) return undefined;
    const stamp = JSON.stringify([times, await this.settings.read(uri)]);
    const known = this.closed.get(uri);
    if (known?.stamp === stamp) return known.document;
    const content = formatOfPath(path)?.unpack ? '' : (await readSourceFile(path)).content;
    // A damaged decision file is reported when the source itself is opened.
    const decisions = new DocumentDecisions(uri, () => undefined);
    const document = new OpenDocument(
      TextDocument.create(uri, '', 0, content),
      decisions,
      this.settings,
    );
    this.closed.set(uri, { stamp, document });
    return document;
  }
}

async function changedAt(path: string): Promise<number | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? stats.mtimeMs : undefined;
}
