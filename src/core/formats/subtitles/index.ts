import { sliceSpan } from '../../text/span';
import { buildEditedDocument } from '../document';
import type { Piece } from '../draft';
import { markupAmong } from '../piece-text';
import { checkSize } from '../limits';
import { localeLike } from '../locale';
import type { Format, SourceDocument } from '../segment';
import { findChains, readCues, type Chain } from './chains';
import { scanSrt, scanVtt, type Track } from './scan';
import { slotOf } from './slots';
import { srtSpelling, VTT_SPELLING, type Spelling } from './spelling';
import { writeCues, type CueReading } from './write';

export const srt: Format = {
  name: 'srt',
  extensions: ['.srt'],
  takesTags: false,
  parse: (content) => readTrack(content, scanSrt, srtSpelling(content)),
};

export const vtt: Format = {
  name: 'vtt',
  extensions: ['.vtt'],
  takesTags: false,
  parse: (content) => readTrack(content, scanVtt, VTT_SPELLING),
};

function readTrack(
  content: string,
  scan: (content: string) => Track,
  spelling: Spelling,
): SourceDocument {
  checkSize(content.length);
  const { cues, language: header } = scan(content);
  const declared = header && sliceSpan(content, header);
  const readings = findChains(readCues(content, cues, spelling)).map((chain) =>
    toReading(content, chain, spelling),
  );
  const document = buildEditedDocument(content, readings, {
    edits(translations, options) {
      const { edits } = writeCues(content, spelling, translations, options);
      if (!header || !options.language) return edits;
      return [{ ...header, text: localeLike(declared, options.language) }, ...edits];
    },
    review: (translations, options) => writeCues(content, spelling, translations, options).remarks,
  });
  return declared ? { ...document, languages: { source: declared } } : document;
}

function toReading(content: string, { runs, speaker }: Chain, spelling: Spelling): CueReading {
  const slots = runs.map(slotOf);
  const pieces = slots.flatMap((slot, index): Piece[] => {
    const start = slots[index - 1]?.end;
    if (start === undefined) return slot.pieces;
    return [{ kind: 'text', start, end: slot.start, text: ' ' }, ...slot.pieces];
  });
  return {
    block: 'cue',
    pieces,
    slots,
    speaker,
    key: slots[0]?.cue.key,
    notes: slots.flatMap(({ cue }) => cue.notes),
    // A slice of the file could take in a mark, or the timing between two cues.
    markupOf: (piece) =>
      piece.kind === 'text' ? spelling.escape(piece.text) : markupAmong(content, pieces, piece),
  };
}
