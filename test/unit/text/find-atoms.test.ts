import assert from 'node:assert/strict';
import fc from 'fast-check';
import { findAtoms } from '../../../src/core/text/find-atoms';
import { sliceSpan, splice } from '../../../src/core/text/span';

const marked = (text: string) =>
  splice(
    text,
    findAtoms(text).map((site) => ({ ...site, text: `⟦${sliceSpan(text, site)}⟧` })),
  );

describe('atoms in running text', () => {
  const cases = [
    'See ⟦https://example.com/a_(b)?c=1⟧, ⟦www.example.org⟧ or (⟦example.dev/docs⟧).',
    'Write to ⟦ana.pop+work@example.ro⟧.',
    'Open ⟦/etc/hosts⟧, ⟦~/notes/a.txt⟧, ⟦./run⟧, ⟦C:\\Users\\ana⟧, ⟦src/main.ts⟧ or ⟦README.md⟧.',
    'Set ⟦user_name⟧, ⟦MAX_SIZE⟧ or ⟦maxSize⟧, then call ⟦save()⟧ with ⟦--dry-run⟧ or ⟦-v⟧.',
    'Hello ⟦%s⟧, ⟦%1$d⟧ of ⟦%.2f⟧ for ⟦%(name)s⟧, ⟦%@⟧ and ⟦%1⟧.',
    'Hello ⟦{name}⟧, ⟦{0}⟧, ⟦{{ n }}⟧, ⟦${x}⟧, ⟦%{y}⟧, ⟦$HOME⟧ and ⟦%PATH%⟧.',
    'Found ⟦%lld⟧, ⟦%#@files@⟧, ⟦%1$@⟧, ⟦%(a)r⟧, ⟦%<n>d⟧, ⟦%-*s⟧, ⟦%L1⟧ and ⟦%count%⟧ at ⟦%H⟧:⟦%M⟧.',
    'Wait ⟦%d⟧ms or ⟦%1$d⟧days for ⟦%d⟧x⟦%d⟧ pixels, ⟦%user⟧.',
    'See ⟦$t(a.b, {"count": {{n}} })⟧, ⟦$URL$⟧, ⟦$(APP_NAME)⟧, ⟦{{- raw}}⟧ and ⟦:name⟧.',
    'Read ⟦<0>⟧this⟦</0>⟧⟦<1/>⟧ ⟦&amp;⟧ ⟦<a download href="x">⟧that⟦</a>⟧.',
    'Q&A; note: this, R&D at 5 % of it :-) 3 <4 and 5> 2.',
    'Well done ⟦🎉⟧ ⟦👩🏽‍⚕️⟧ ⟦🇷🇴⟧ ⟦1️⃣⟧ ⟦:tada:⟧',
    'Ask ⟦@ana⟧ about ⟦#release⟧.',
    'It is ⟦<b>⟧so⟦</b>⟧.⟦[^1]⟧',
    'Let ⟦$x + y$⟧ grow.',
    'Name⟦\t⟧Role⟦    ⟧Age',
    'He and/or she works 24/7, e.g. at 10:30:15 a.m. on 1/2/2020.',
    'It is 50% off, a 20%discount, 100% sure: $5 or $6.',
    'The well-known co-author - a nurse -- said so--twice.',
    'McDonald bought an iPhone © 2020.  So a < b > c.',
    'The teacher(s) came [sic] {as they said}.',
  ];
  for (const expected of cases) {
    it(expected, () => assert.equal(marked(expected.replace(/[⟦⟧]/g, '')), expected));
  }

  it('tells words from decorations and breaks', () => {
    const roles = findAtoms('%s 🎉\tx').map(({ role }) => role);
    assert.deepEqual(roles, ['word', 'decoration', 'break']);
  });

  it('gives ascending sites that never overlap', () => {
    const unit = fc.constantFrom('a', '_', '.com', 'http://', '/', '{', '}', '%s', ' ', '@', '😀');
    const property = fc.property(fc.string({ unit, maxLength: 30 }), (text) =>
      findAtoms(text).every(
        ({ start, end }, index, all) => (all[index - 1]?.end ?? 0) <= start && start < end,
      ),
    );
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});
