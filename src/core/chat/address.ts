import { InputError } from '../errors';

export interface ChatAddress {
  /** Scheme, host and port. Consent is given to this, and nothing is sent anywhere else. */
  origin: string;
  /** Where the API begins, such as `/v1`. */
  path: string;
  /** Told from the address alone: a name that happens to lead to this machine is not trusted. */
  isLocal: boolean;
}

/** As `URL` writes them, whichever way they were typed. */
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;
/** Servers print the address that they listen on, and users copy it. */
const EVERY_INTERFACE: Record<string, string> = { '0.0.0.0': '127.0.0.1', '[::]': '[::1]' };

export function isChatAddress(name: string): boolean {
  return /^\s*https?:\/\//i.test(name);
}

/** No message shows the text, because it may hold a password. */
export function parseChatAddress(text: string): ChatAddress {
  if (!isChatAddress(text) || !URL.canParse(text)) {
    throw new InputError("The chat server's address must look like http://localhost:8080.");
  }
  const url = new URL(text);
  if (url.username || url.password || url.search) {
    throw new InputError(
      "The chat server's address must hold no user, password or query. " +
        'Put a key in the environment variable GENUS_CHAT_KEY.',
    );
  }
  if (Object.hasOwn(EVERY_INTERFACE, url.hostname)) {
    url.hostname = EVERY_INTERFACE[url.hostname] ?? url.hostname;
  }
  const path = url.pathname.replace(/\/$/, '').replace(/\/chat\/completions$/, '');
  const isBare = url.pathname === '/';
  return { origin: url.origin, path: isBare ? '/v1' : path, isLocal: LOOPBACK.test(url.hostname) };
}

/** What the user agrees to. */
export function describeSending({ origin }: Pick<ChatAddress, 'origin'>): string {
  const how = origin.startsWith('http:') ? ', unencrypted' : '';
  return `${origin} is not this machine. The text that you translate would be sent there${how}.`;
}
