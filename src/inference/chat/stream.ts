import { createParser } from 'eventsource-parser';
import { withoutThoughts } from '../../core/chat/reply';
import { headerOf, TransientError, type Response } from '../store/http';
import { complaintIn, pieceIn, type Piece } from './completion';
import { readBody, textOf } from './connection';

export interface Reply {
  text: string;
  /** False if the server or Genus stopped the model. */
  finished: boolean;
}

/** In characters. A model that thinks for longer about one sentence is going round in circles. */
const LONGEST_THOUGHT = 20_000;
const LONGEST_EVENT = 1_000_000;
const CUT_OFF = ['length', 'content_filter'];

/** Reads a reply, and hangs up on one that outgrows `limit` characters. */
export async function readReply(
  response: Response,
  limit: number,
  onProgress: () => void,
): Promise<Reply> {
  let [text, written] = ['', 0];
  for await (const piece of piecesOf(response)) {
    if (piece.text || piece.thought) onProgress();
    text += piece.text;
    written += piece.text.length + piece.thought.length;
    if (piece.ending) return { text, finished: !CUT_OFF.includes(piece.ending) };
    const isTooLong = text.length > limit && withoutThoughts(text).length > limit;
    if (isTooLong || written > limit + LONGEST_THOUGHT) return { text, finished: false };
  }
  throw new TransientError('its reply broke off');
}

async function* piecesOf(response: Response): AsyncGenerator<Piece> {
  if (!headerOf(response, 'content-type')?.includes('text/event-stream')) {
    const piece = requirePiece(await readBody(response));
    return yield { ...piece, ending: piece.ending ?? 'stop' };
  }
  const events: string[] = [];
  let unparsed = 0;
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  for await (const chunk of textOf(response)) {
    parser.feed(chunk);
    unparsed = events.length > 0 ? 0 : unparsed + chunk.length;
    if (unparsed > LONGEST_EVENT) return;
    for (const data of events.splice(0).filter(Boolean)) {
      yield data === '[DONE]' ? { text: '', thought: '', ending: 'stop' } : requirePiece(data);
    }
  }
}

function requirePiece(json: string): Piece {
  const piece = pieceIn(json);
  if (piece) return piece;
  const complaint = complaintIn(json);
  throw new TransientError(complaint ? `it said: ${complaint}` : 'its reply is no chat completion');
}
