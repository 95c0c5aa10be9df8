import { baseLanguage } from '../languages/plurals';

/** "ro-RO" for "ro": Word and Trados know a language only with its region. */
export function withRegion(language: string): string {
  const { language: base, region } = new Intl.Locale(language.replace('_', '-')).maximize();
  return region ? `${base}-${region}` : base;
}

/** The locale that replaces a declared one, as precise as it. One of the right language stays. */
export function localeLike(declared: string | undefined, language: string): string {
  if (declared && baseLanguage(declared) === baseLanguage(language)) return declared;
  return declared?.includes('-') ? withRegion(language) : language;
}
