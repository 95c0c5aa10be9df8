// The editor asks this of every JSON file that it opens, so it parses nothing and imports nothing.

const CONFIGURATION =
  /(?:^|\/)(?:\.[^/]+\/[^/]*|\.[^/]*|(?:package|composer|deno|bower|manifest|angular|nx|turbo|biome|renovate|launch|tasks|genus-people)(?:-lock)?\.jsonc?|[jt]sconfig[^/]*|[^/]*\.(?:config|schema|genus|lock|map)\.jsonc?)$/;
const FOLDER =
  /(?:^|\/)_?(?:locales?|i18n|l10n|intl|langs?|languages|translations?|messages|strings)\/(?:[^/]+\/){0,2}[^/]+$/;
const NAME =
  /(?:^|[/._-])(?:en(?:[-_][a-z]{2})?|english|messages|strings|translations?|i18n|l10n|nls|icu)\.jsonc?$/;
const SAMPLED = 8000;

/** Whether a JSON file holds messages for readers, rather than settings or data. */
export function looksLikeCatalogue(path: string, content: string): boolean {
  const file = path.replaceAll('\\', '/').toLowerCase();
  if (file.endsWith('.arb')) return true;
  if (CONFIGURATION.test(file)) return false;
  if (FOLDER.test(file) || NAME.test(file)) return true;
  const sample = content.slice(0, SAMPLED);
  if (/"(?:@@locale|defaultMessage)"\s*:/.test(sample)) return true;
  if (!/^\s*\{/.test(sample) || /"\$schema"\s*:/.test(sample)) return false;
  const values = [...sample.matchAll(/"\s*:\s*("(?:[^"\\]|\\.)*"|[^\s{["])/g)].map(
    ([, value = '']) => value,
  );
  const share = (pattern: RegExp) =>
    values.filter((value) => pattern.test(value)).length / values.length;
  return (
    share(/^"/) > 0.97 &&
    share(/^"(?:\p{Lu}\p{Ll}|\p{Lu} |.*\{.*\}.* \p{L}|.* \{|\p{L}+ \p{L}+[ "])/u) >= 0.7
  );
}
