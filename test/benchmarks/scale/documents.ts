import { escapeXml } from '../../../src/core/formats/xml/edit';
import { createSentenceSource } from './sentences';

/** An article with headings, lists, links, emphasis and code. */
export function markdownOf(words: number, seed = 1): string {
  const sentence = createSentenceSource(seed);
  const some = (count: number) => Array.from({ length: count }, sentence);
  const blocks: string[] = [];
  for (let written = 0, section = 1; written < words; section++) {
    const added = [
      `## ${sentence().slice(0, -1)}`,
      some(4).join(' '),
      some(3)
        .join(' ')
        .replace(/(?<= the )\w+ \w+/, `[$&](https://example.com/${section})`)
        .replace(/\w+(?=\.$)/, '**$&**'),
      `- ${some(3).join('\n- ')}`,
      `${some(5).join(' ')} Run \`step-${section}\` next.`,
    ];
    blocks.push(...added);
    written += added.join(' ').split(/\s+/).length;
  }
  return `${blocks.join('\n\n')}\n`;
}

/** One sentence a unit. Every fourth has inline codes, and every tenth a note. */
export function xliffOf(units: number, seed = 1): string {
  const sentence = createSentenceSource(seed);
  const body = Array.from({ length: units }, (_, index) => {
    const words = escapeXml(sentence());
    const source =
      index % 4
        ? words
        : words.replace(/(\w+)\.$/, '<g id="1">$1</g> <x id="2" equiv-text="%s"/>.');
    const note = index % 10 ? '' : `\n        <note>Shown on page ${index}.</note>`;
    return `      <trans-unit id="unit.${index}">
        <source>${source}</source>${note}
      </trans-unit>\n`;
  });
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
  <file source-language="en" datatype="plaintext" original="messages">
    <body>
${body.join('')}    </body>
  </file>
</xliff>\n`;
}

/** One sentence a key. Every fourth has a placeholder. */
export function jsonOf(units: number, seed = 1): string {
  const sentence = createSentenceSource(seed);
  const entries = Array.from({ length: units }, (_, index) => [
    `screen${index}.message`,
    index % 4 ? sentence() : sentence().replace(/\w+\.$/, '{{place}}.'),
  ]);
  return `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`;
}
