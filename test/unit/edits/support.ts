import assert from 'node:assert/strict';
import type { Edit } from '../../../src/core/edits/edit';
import { createLookalikeMeter } from '../../../src/core/edits/match';
import { settleDocument, type Recall } from '../../../src/core/edits/settle';
import { formatNamed } from '../../../src/core/formats';
import { createAnalyser } from '../../../src/core/people/analyser';
import { readResource } from '../../../src/host/resources';
import { romanian } from '../../support/translate';

const analyser = createAnalyser({ read: readResource, language: romanian });
let made = 0;

export function settleText(
  text: string,
  edits: readonly Edit[] = [],
  { format = 'markdown', recall }: { format?: string; recall?: Recall } = {},
) {
  const document = formatNamed(format).parse(text, { language: 'ro' });
  return { document, ...settleDocument(document, analyser.analyse(document), { edits, recall }) };
}

/** What the preview stores when a target is typed for the sentence at an index. */
export function editOf(
  text: string,
  index: number,
  target: string,
  { format, ...more }: Partial<Edit> & { format?: string } = {},
): Edit {
  const { settled } = settleText(text, [], { format });
  const basis = settled[index]?.basis;
  assert.ok(basis, `There is no sentence ${index}.`);
  const lookalike = createLookalikeMeter(settled)(basis);
  const saved = new Date(++made * 1000).toISOString();
  return { id: `e${made}`, saved, ...basis, target, lookalike, ...more };
}

export function xliffOf(...units: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
<file original="app" source-language="en" target-language="ro" datatype="plaintext"><body>
${units.join('\n')}
</body></file></xliff>
`;
}
