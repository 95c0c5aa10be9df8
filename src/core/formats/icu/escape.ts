/**
 * Text as an ICU message must spell it. An apostrophe is doubled only where it would quote, or
 * could with the markup beside it, unless `doublesAll`.
 */
export function escapeIcu(text: string, inPlural: boolean, doublesAll = false): string {
  const special = inPlural ? '[{}#]' : '[{}]';
  const apostrophes = doublesAll ? "'+" : "^'+|'+(?=[{}<>#]|$)|'{2,}";
  const pattern = `(?:${special}|<(?=[A-Za-z/]))(?:${special}|['<])*|${apostrophes}`;
  return text.replace(new RegExp(pattern, 'g'), (found) => {
    const doubled = found.replaceAll("'", "''");
    return found.startsWith("'") ? doubled : `'${doubled}'`;
  });
}
