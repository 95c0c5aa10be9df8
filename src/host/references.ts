import { LRUCache } from 'lru-cache';
import { createGlossary, type Glossary } from '../core/glossary/glossary';
import { describeOverlong } from '../core/glossary/overlong';
import { createLanguage } from '../core/languages';
import { createMemory, type Memory } from '../core/memory/memory';
import { fileStamp } from './file-stamp';
import { readGlossaryFile } from './glossary-file';
import { readMemoryFile } from './memory-file';
import { readResource } from './resources';

/** Earlier files win over later ones. */
export interface ReferencePaths {
  memories: readonly string[];
  glossaries: readonly string[];
}

/** What a client gives a translator to work by. */
export interface References {
  memory: Memory;
  glossary: Glossary;
  /** Of files that have nothing for the language, and of entries that are not used. */
  notices: string[];
}

const known = new LRUCache<string, Promise<References>>({ max: 4 });

/** Gives the same object for as long as the files stay as they are. Throws `InputError`. */
export async function readReferences(paths: ReferencePaths, code: string): Promise<References> {
  const { memories, glossaries } = paths;
  const stamps = await Promise.all([...memories, ...glossaries].map(fileStamp));
  const key = JSON.stringify([code, memories, glossaries, stamps]);
  const references = known.get(key) ?? load(paths, code);
  known.set(key, references);
  return references;
}

async function load({ memories, glossaries }: ReferencePaths, code: string): Promise<References> {
  const language = createLanguage(code, readResource);
  const notices: string[] = [];
  async function readAll<Item>(
    paths: readonly string[],
    read: (path: string, language: string) => Promise<Item[]>,
    what: string,
  ): Promise<Item[][]> {
    const files: Item[][] = [];
    for (const path of paths) {
      const items = await read(path, code);
      if (items.length === 0) notices.push(`${path} has no English–${language.name} ${what}.`);
      files.push(items);
    }
    return files;
  }
  async function readTerms(path: string) {
    const own = await readGlossaryFile(path, code);
    notices.push(...describeOverlong(own).map((notice) => `${path}: ${notice}`));
    return own;
  }
  const terms = (await readAll(glossaries, readTerms, 'terms')).flat();
  return {
    memory: createMemory(await readAll(memories, readMemoryFile, 'sentences')),
    glossary: createGlossary(terms, language.terminology, readResource),
    notices,
  };
}
