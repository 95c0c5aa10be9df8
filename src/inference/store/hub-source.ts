import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { EngineError } from '../../core/errors';
import { matches, sizeOf } from './checksum';
import {
  headerOf,
  HttpClient,
  networkError,
  TransientError,
  type NetworkSettings,
  type Response,
} from './http';
import { describeLayout, marianLayouts, SAFETENSORS_FILES } from './layouts';
import type { ModelFile, Release } from './manifest';
import type { HubModel } from './names';
import { writePart } from './part-file';
import type { OnBytes, Source } from './source';

/** Attempts in a row that may fail without bringing the file further. */
const MAX_FAILURES = 4;
const OFFLINE = 'Without a network, import the model from a folder.';

/** The hub answered, but does not give the file. */
class Refusal extends EngineError {}

/** Downloads from Hugging Face, or from the mirror that `HF_ENDPOINT` names. */
export class HubSource implements Source {
  private readonly endpoint: string;
  private readonly http: HttpClient;
  private layout = SAFETENSORS_FILES;

  constructor(
    private readonly model: HubModel,
    private readonly network: NetworkSettings,
    private readonly signal: AbortSignal,
  ) {
    const { HF_ENDPOINT, HF_HUB_OFFLINE = '' } = network.env;
    if (/^(1|on|yes|true)$/i.test(HF_HUB_OFFLINE)) {
      throw new EngineError(`HF_HUB_OFFLINE forbids downloading ${model.name}. ${OFFLINE}`);
    }
    this.endpoint = (HF_ENDPOINT?.trim() || 'https://huggingface.co').replace(/\/+$/, '');
    if (!/^https?:\/\//i.test(this.endpoint) || !URL.canParse(this.endpoint)) {
      throw new EngineError('HF_ENDPOINT must be an address that starts with https:// or http://.');
    }
    this.http = new HttpClient(network, signal);
  }

  async describe(): Promise<Release> {
    let { revision } = this.model;
    const files: ModelFile[] = [];
    const add = async (name: string): Promise<void> => {
      const header = await this.retrying(name, () => this.head(name, revision));
      // The first answer pins the branch, so that all files come from one commit.
      revision = header('x-repo-commit') ?? revision;
      const tag = (header('x-linked-etag') ?? header('etag') ?? '').replace(/^W\/|"/g, '');
      const bytes = Number(header('x-linked-size') ?? header('content-length'));
      if (!/^([\da-f]{40}|[\da-f]{64})$/.test(tag) || !Number.isSafeInteger(bytes)) {
        throw new EngineError(`${this.host} gives no size and checksum for ${name}. ${OFFLINE}`);
      }
      files.push({ name, bytes, checksum: `${tag.length === 64 ? 'sha256' : 'git-blob'}:${tag}` });
    };
    await add('config.json');
    this.layout = await this.findLayout(revision);
    for (const name of this.layout.slice(1)) await add(name);
    return { revision, files };
  }

  async fetch(file: ModelFile, revision: string, path: string, onBytes: OnBytes): Promise<void> {
    const present = async (): Promise<number> => (await sizeOf(path)) ?? 0;
    const download = async (): Promise<void> => {
      const offset = await present();
      if (offset < file.bytes) await this.downloadFrom(offset, file, revision, path, onBytes);
      if ((await present()) < file.bytes) throw new TransientError('the download ended early');
    };
    // What an earlier run left may be damaged, so a second pass starts from nothing.
    for (let passes = (await present()) > 0 ? 2 : 1; passes > 0; passes--) {
      await this.retrying(file.name, download, present);
      if (await matches(path, file, this.signal)) return;
      await rm(path, { force: true });
    }
    throw this.wrongFile(file);
  }

  close(): Promise<void> {
    return this.http.close();
  }

  private get host(): string {
    return new URL(this.endpoint).host;
  }

  private urlOf(name: string, revision: string): URL {
    const path = `${this.model.repository}/resolve/${encodeURIComponent(revision)}/${name}`;
    return new URL(`${this.endpoint}/${path}`);
  }

  /** A model with a SentencePiece file for its source is a Marian. */
  private async findLayout(revision: string): Promise<string[]> {
    const has = (name: string) =>
      this.retrying(name, () => this.head(name, revision)).then(
        () => true,
        (error: unknown) => (error instanceof Refusal ? false : Promise.reject(error)),
      );
    if (!(await has('source.spm'))) return SAFETENSORS_FILES;
    const [preferred = [], full] = marianLayouts(this.model.full, ['onnx/']);
    return !full || (await has(preferred.at(-1) ?? '')) ? preferred : full;
  }

  /** The hub describes a large file on its redirect, and a small one on the last response. */
  private async head(name: string, revision: string) {
    const { response, redirects } = await this.http.send('HEAD', this.urlOf(name, revision));
    await response.body.dump();
    await this.requireSuccess(response, name);
    return (header: string): string | undefined =>
      (header.startsWith('x-') ? [...redirects, response] : [response])
        .map((each) => headerOf(each, header))
        .find(Boolean);
  }

  private async downloadFrom(
    offset: number,
    file: ModelFile,
    revision: string,
    path: string,
    onBytes: OnBytes,
  ): Promise<void> {
    const range = offset > 0 ? { range: `bytes=${offset}-` } : undefined;
    const { response } = await this.http.send('GET', this.urlOf(file.name, revision), range);
    if (response.statusCode === 416) await rm(path, { force: true });
    await this.requireSuccess(response, file.name);
    // A server may ignore the range and send the whole file.
    const start = response.statusCode === 206 ? offset : 0;
    const length = Number(headerOf(response, 'content-length') ?? file.bytes - start);
    if (start + length !== file.bytes) {
      await response.body.dump();
      throw this.wrongFile(file);
    }
    await writePart(path, start, chunksOf(response, length), onBytes);
  }

  private async requireSuccess({ statusCode, body }: Response, name: string): Promise<void> {
    if (statusCode === 200 || statusCode === 206) return;
    await body.dump();
    if (statusCode >= 500 || [408, 416, 429].includes(statusCode)) {
      throw new TransientError(`it answered HTTP ${statusCode}`);
    }
    throw new Refusal(
      `${this.host} does not give ${name} of ${this.model.repository} (HTTP ${statusCode}). ` +
        `The model must exist, be public, and hold ${describeLayout(this.layout)}. ` +
        'If your network blocks it, import the model from a folder.',
    );
  }

  private wrongFile({ name }: ModelFile): EngineError {
    return new EngineError(
      `${name} from ${this.host} does not match its checksum and was discarded. Try again; ` +
        'if it happens again, a mirror, a proxy or a sign-in page is changing the download.',
    );
  }

  private async retrying<T>(
    name: string,
    attempt: () => Promise<T>,
    progress = () => Promise.resolve(0),
  ): Promise<T> {
    for (let failures = 0, furthest = await progress(); ;) {
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof TransientError) || this.signal.aborted) throw error;
        const reached = await progress();
        failures = reached > furthest ? 0 : failures + 1;
        furthest = Math.max(furthest, reached);
        if (failures === MAX_FAILURES) {
          throw new EngineError(
            `Cannot download ${name} from ${this.host}: ${error.message}. Check your connection, ` +
              `HTTPS_PROXY and HF_ENDPOINT, then install again to resume. ${OFFLINE}`,
          );
        }
        await sleep(this.network.retryMs * 2 ** failures, undefined, { signal: this.signal });
      }
    }
  }
}

/** Stops soon after `limit` bytes, so that an endless answer cannot fill the disk. */
async function* chunksOf({ body }: Response, limit: number): AsyncGenerator<Buffer> {
  let received = 0;
  try {
    for await (const chunk of body as AsyncIterable<Buffer>) {
      yield chunk;
      if ((received += chunk.length) > limit) return;
    }
  } catch (error) {
    throw networkError(error);
  }
}
