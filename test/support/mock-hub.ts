import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { connect, type AddressInfo, type Socket } from 'node:net';
import type { ManifestEntry } from '../../src/inference/store/manifest';

export const COMMIT = 'c0ffee'.padEnd(40, '0');
export const WEIGHTS = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251));
export const TINY_FILES: Record<string, Buffer> = {
  'config.json': Buffer.from('{"model_type":"t5"}'),
  'tokenizer.json': Buffer.from('{"model":{}}'),
  'model.safetensors': WEIGHTS,
};

export const TINY: ManifestEntry = {
  name: 'tiny',
  purpose: 'translator',
  description: 'A model for tests',
  repository: 'acme/tiny',
  revision: COMMIT,
  licence: 'MIT',
  files: Object.entries(TINY_FILES).map(([name, content]) => ({
    name,
    bytes: content.length,
    checksum: `sha256:${createHash('sha256').update(content).digest('hex')}`,
  })),
};

type Handler = (request: IncomingMessage, response: ServerResponse) => void;

export interface Loopback {
  url: string;
  /** One line for each request. */
  requests: string[];
  close(): Promise<void>;
}

export interface MockHub extends Loopback {
  files: Record<string, Buffer>;
  /** Each answers one download of the weights in place of the hub. */
  faults: Handler[];
}

/** Serves every repository of `acme` as Hugging Face does: weights lie behind a redirect. */
export async function startMockHub(): Promise<MockHub> {
  const files = { ...TINY_FILES };
  const faults: Handler[] = [];
  const requests: string[] = [];
  const server = createServer((request, response) => {
    const { method, url = '', headers } = request;
    requests.push([method, url, headers.range].filter(Boolean).join(' '));
    const [, route, name = ''] = /^\/(acme\/[^/]+\/resolve\/[^/]+|storage)\/(.+)$/.exec(url) ?? [];
    const content = files[name];
    if (!content) return void response.writeHead(404).end('Not found');
    if (route === 'storage') {
      const fault = method === 'GET' ? faults.shift() : undefined;
      return fault ? fault(request, response) : serve(content, '"opaque"', request, response);
    }
    response.setHeader('x-repo-commit', COMMIT);
    if (name !== 'model.safetensors') {
      const blob = createHash('sha1').update(`blob ${content.length}\0`).update(content);
      return serve(content, `W/"${blob.digest('hex')}"`, request, response);
    }
    response.writeHead(302, {
      location: `/storage/${name}`,
      'x-linked-etag': `"${createHash('sha256').update(content).digest('hex')}"`,
      'x-linked-size': content.length,
    });
    response.end();
  });
  return { ...(await listen(server)), requests, files, faults };
}

/** Tunnels every request to the given hub, whatever host it names. */
export async function startMockProxy(hub: Loopback): Promise<Loopback> {
  const requests: string[] = [];
  const server = createServer().on('connect', ({ url, headers }, client: Socket) => {
    requests.push([url, headers['proxy-authorization']].filter(Boolean).join(' '));
    const upstream = connect(Number(new URL(hub.url).port), '127.0.0.1', () => {
      client.write('HTTP/1.1 200 Connection established\r\n\r\n');
      client.pipe(upstream).pipe(client);
    });
    upstream.on('error', () => client.destroy());
    client.on('error', () => upstream.destroy());
  });
  return { ...(await listen(server)), requests };
}

function serve(content: Buffer, etag: string, request: IncomingMessage, response: ServerResponse) {
  const start = Number(/^bytes=(\d+)-$/.exec(request.headers.range ?? '')?.[1] ?? 0);
  response.writeHead(start > 0 ? 206 : 200, { etag, 'content-length': content.length - start });
  response.end(content.subarray(start));
}

export async function listen(server: Server): Promise<Omit<Loopback, 'requests'>> {
  const sockets = new Set<Socket>();
  await once(
    server.on('connection', (each) => sockets.add(each)).listen(0, '127.0.0.1'),
    'listening',
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}
