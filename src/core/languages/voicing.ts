import type { Language } from '.';
import type { ReadResource } from '../resources';
import type { Voicing } from '../translation/voiced';
import { createRomanianVoicing } from './ro/voices';

export function voicingOf(language: Language, read: ReadResource): Voicing {
  switch (language.code) {
    case 'ro':
      return createRomanianVoicing(language, read);
  }
}
