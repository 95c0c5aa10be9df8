import { InputError, messageOf } from '../../core/errors';
import type { HostMessage, Service, WorkerMessage } from './messages';

const SIGN_OF_LIFE_MS = 1_000;

/** Makes this process answer a `WorkerHost`, and end when its parent does. */
export function serve<Methods extends Service<Methods>>(service: Methods): void {
  const running = new Map<number, AbortController>();

  async function answer(id: number, method: string, input: unknown): Promise<WorkerMessage> {
    const controller = new AbortController();
    running.set(id, controller);
    const pulse = setInterval(() => send({ kind: 'working' }), SIGN_OF_LIFE_MS);
    try {
      const result = await service[method as keyof Methods](input as never, controller.signal);
      return { kind: 'result', id, result };
    } catch (error) {
      const badInput = error instanceof InputError;
      return { kind: 'error', id, message: messageOf(error), badInput };
    } finally {
      clearInterval(pulse);
      running.delete(id);
    }
  }

  process.on('message', (message: HostMessage) => {
    if (message.kind === 'cancel') running.get(message.id)?.abort();
    else void answer(message.id, message.method, message.input).then(send);
  });
  process.on('disconnect', () => process.exit());
  // Ctrl+C reaches the whole process group; what it means is for the parent to say.
  process.on('SIGINT', () => undefined);
  if (!process.connected) process.exit();
  send({ kind: 'ready' });
}

function send(message: WorkerMessage): void {
  if (process.connected) process.send?.(message);
}
