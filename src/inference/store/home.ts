import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where Genus keeps models: `GENUS_HOME`, or else the user's cache folder on this platform. */
export function storeHome(env: NodeJS.ProcessEnv, platform = process.platform): string {
  if (env.GENUS_HOME) return resolveUserPath(env.GENUS_HOME);
  if (platform === 'darwin') return join(homedir(), 'Library', 'Caches', 'genus');
  if (platform === 'win32') {
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'genus', 'Cache');
  }
  const cache = env.XDG_CACHE_HOME;
  return join(cache && isAbsolute(cache) ? cache : join(homedir(), '.cache'), 'genus');
}

/** No shell expands the `~` of a path in a setting. */
export function resolveUserPath(path: string): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, homedir));
}
