import type { Language } from '.';
import type { Terminology } from '../glossary/term';
import type { ReadResource } from '../resources';
import { createRomanianTerminology } from './ro/terms';

export function terminologyOf(language: Language, read: ReadResource): Terminology {
  switch (language.code) {
    case 'ro':
      return createRomanianTerminology(language, read);
  }
}
