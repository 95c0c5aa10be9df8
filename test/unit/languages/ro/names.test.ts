import { translates } from '../../translation/cases';

describe('Romanian steering: a title before a name', () => {
  translates(
    'drops one that the source lacks',
    'We saw <tgM>Mohamed</tgM>.',
    (text) => `L-am văzut pe domnul ${text.includes('Mohamed') ? 'Mohamed' : 'Robert'}.`,
    'L-am văzut pe Mohamed.',
  );
  translates(
    'keeps the case that it showed',
    'We wrote to <tgM>Mohamed</tgM>.',
    (text) => `I-am scris domnului ${text.includes('Mohamed') ? 'Mohamed' : 'Robert'}.`,
    'I-am scris lui Mohamed.',
  );
  translates(
    'keeps one that the source has',
    'We wrote to Mr Pop.',
    () => 'I-am scris domnului Pop.',
    'I-am scris domnului Pop.',
  );
});
