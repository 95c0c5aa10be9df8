import { formatNamed } from '../../../src/core/formats';
import type { Format } from '../../../src/core/formats/segment';
import { oneOf, type Grammar } from '../grammar';
import { ICU, JSON_CATALOGUE, PO } from '../grammars/catalogues';
import { HTML, MARKDOWN, SRT, TEXT, VTT } from '../grammars/pages';
import { WORD, XLIFF } from '../grammars/xml';
import { checkSegments } from '../oracles/segments';
import { checkTags } from '../oracles/tags';
import { checkCopy, checkHostileTranslation, languageOf } from '../oracles/written';
import { jsonReader, poReader } from '../readers/catalogues';
import { htmlReader, markdownReader, srtReader, textReader, vttReader } from '../readers/pages';
import type { Reader } from '../readers/reading';
import { wordReader, xliffReader } from '../readers/xml';
import { unlessRefused, type Target } from '../target';

export function formatTarget(format: Format, grammar: Grammar, reader: Reader): Target {
  const extensions = format.extensions.map((each) => each.slice(1)).join('|');
  return {
    grammar,
    samples: format.unpack ? undefined : new RegExp(`\\.(?:${extensions})$`),
    check(trial) {
      const content = format.unpack ? `\0word/document.xml\0${trial.input}` : trial.input;
      const plain = unlessRefused(() => format.parse(content));
      const document = unlessRefused(() => format.parse(content, { language: languageOf(trial) }));
      if (!plain || !document) return false;
      checkSegments(document);
      checkCopy(format, plain);
      if (format.takesTags) checkTags(format, document);
      // The other parsers do not know that tags are taken out first.
      const hasTags = plain.write(new Map()) !== content;
      if (!hasTags) checkHostileTranslation(format, document, reader, trial);
      return true;
    },
  };
}

const TANGLED_TAGS: Grammar = {
  ...TEXT,
  file: oneOf`‹tagged› ¦ ‹piece+›‹piece+› ¦ The ‹tagged› is ‹word›. ‹tagged›`,
  piece: oneOf`‹half› ¦ ‹half› ¦ ‹tagged› ¦ ␣‹word›␣ ¦ ↵ ¦ ‹code› ¦ <t‹half›gF> ¦ <tg‹half›M>`,
};

export const FORMAT_TARGETS = {
  tags: { ...formatTarget(formatNamed('text'), TANGLED_TAGS, textReader), samples: undefined },
  text: formatTarget(formatNamed('text'), TEXT, textReader),
  markdown: formatTarget(formatNamed('markdown'), MARKDOWN, markdownReader),
  html: formatTarget(formatNamed('html'), HTML, htmlReader),
  xliff: formatTarget(formatNamed('xliff'), XLIFF, xliffReader),
  po: formatTarget(formatNamed('po'), PO, poReader),
  json: formatTarget(formatNamed('json'), JSON_CATALOGUE, jsonReader),
  icu: formatTarget(formatNamed('json'), ICU, jsonReader),
  srt: formatTarget(formatNamed('srt'), SRT, srtReader),
  vtt: formatTarget(formatNamed('vtt'), VTT, vttReader),
  docx: formatTarget(formatNamed('docx'), WORD, wordReader),
};
