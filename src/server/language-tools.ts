import { LRUCache } from 'lru-cache';
import { createLanguage, type Language } from '../core/languages';
import { createAnalyser, type Analyser } from '../core/people/analyser';
import { createVoiceBinder, type VoiceBinder } from '../core/voices/binder';
import { readResource } from '../host/resources';
import type { Settings } from '../protocol/settings';

interface LanguageTools {
  language: Language;
  analyser: Analyser;
  bindVoices: VoiceBinder;
}

const tools = new LRUCache<string, LanguageTools>({ max: 4 });

/** Lexicons are costly to load, so documents with the same settings share them. */
export function languageToolsFor({ targetLanguage, romanian }: Settings): LanguageTools {
  const key = JSON.stringify([targetLanguage, romanian]);
  const known = tools.get(key);
  if (known) return known;
  const language = createLanguage(targetLanguage, readResource, { romanian });
  const roles = romanian.roles.map(({ english }) => english);
  const created = {
    language,
    analyser: createAnalyser({ read: readResource, language, roles }),
    bindVoices: createVoiceBinder(readResource, roles),
  };
  tools.set(key, created);
  return created;
}
