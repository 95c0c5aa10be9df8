/** Text as an ICU message must spell it. An apostrophe is doubled only where it would quote. */
export function escapeIcu(text: string, inPlural: boolean): string {
  const special = inPlural ? '[{}#]' : '[{}]';
  const pattern = `(?:${special}|<(?=[A-Za-z/]))(?:${special}|['<])*|'+(?=[{}<>#]|$)|'{2,}`;
  return text.replace(new RegExp(pattern, 'g'), (found) => {
    const doubled = found.replaceAll("'", "''");
    return found.startsWith("'") ? doubled : `'${doubled}'`;
  });
}
