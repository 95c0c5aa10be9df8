import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import type { ChatMessage } from '../../src/core/chat/prompt';
import { listen, type Loopback } from './mock-hub';

export interface Question {
  model?: string;
  messages: ChatMessage[];
  headers: IncomingHttpHeaders;
  /** What stands between the text's tags, and what stands before them. */
  text: string;
  notes: string;
  max_tokens?: number;
}

export interface MockChat extends Loopback {
  models: string[] | undefined;
  questions: Question[];
  answer(question: Question): string;
  /** Each answers one question in place of the server. */
  faults: ((response: ServerResponse) => unknown)[];
}

export function event(delta: object, ending: string | null = null): string {
  return `data: ${JSON.stringify({ choices: [{ delta, finish_reason: ending }] })}\n\n`;
}

export function startStream(response: ServerResponse): ServerResponse {
  return response.writeHead(200, { 'content-type': 'text/event-stream' });
}

export async function startMockChat(chat = {} as MockChat): Promise<MockChat> {
  const server = createServer((request, response) => {
    chat.requests.push(`${request.method} ${request.url}`);
    void readText(request).then((body) => {
      if (request.url === '/v1/models' && chat.models) {
        return response.end(JSON.stringify({ data: chat.models.map((id) => ({ id })) }));
      }
      if (request.url !== '/v1/chat/completions') return response.writeHead(404).end();
      const sent = JSON.parse(body) as Question;
      const [notes = '', text = ''] = sent.messages.at(-1)?.content.split(/<\/?text>/) ?? [];
      const question = { ...sent, headers: request.headers, notes, text };
      chat.questions.push(question);
      const fault = chat.faults.shift();
      if (fault) return fault(response);
      const words = chat.answer(question).split(/(?= )/);
      const events = [...words.map((content) => event({ content })), event({}, 'stop')];
      return startStream(response).end(`${events.join('')}data: [DONE]\n\n`);
    });
  });
  const fresh = { requests: [], models: ['tiny'], questions: [], faults: [] };
  return Object.assign(chat, await listen(server), fresh, { answer: () => 'Bună ziua.' });
}

/** Gives each test of the suite a chat server of its own, on loopback. */
export function useMockChat(): MockChat {
  const chat = {} as MockChat;
  beforeEach(() => startMockChat(chat));
  afterEach(() => chat.close());
  return chat;
}
