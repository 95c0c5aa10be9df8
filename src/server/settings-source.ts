import type { Connection } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { messageOf } from '../core/errors';
import { readReferences } from '../host/references';
import type { Settings } from '../protocol/settings';
import { PROSE_SCHEME, sourcePathOf } from '../protocol/sources';
import { fieldOf, validateSettings } from './settings';
import type { Workspace } from './workspace';

/** Gets the client's settings, and tells the user once of each wrong value. */
export class SettingsSource {
  /** A client that cannot be asked sends its settings whenever they change. */
  canAsk = false;
  private sent: unknown;
  private readonly reported = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly workspace: Workspace,
    private readonly warn: (message: string) => void,
  ) {}

  noteChange(all: unknown): void {
    this.sent = fieldOf(all, 'genus');
  }

  /** For one document, or for the window. Paths come back absolute. */
  async read(scopeUri?: string): Promise<Settings> {
    // A folder's settings hold for the prose of its archives too.
    const path = scopeUri?.startsWith(PROSE_SCHEME) && sourcePathOf(scopeUri);
    const section: unknown = this.canAsk
      ? await this.connection.workspace
          .getConfiguration({
            scopeUri: path ? URI.file(path).toString() : scopeUri,
            section: 'genus',
          })
          .catch(() => this.sent)
      : this.sent;
    const { settings, problems } = validateSettings(section);
    for (const problem of problems) this.warnOnce(problem);
    return {
      ...settings,
      memories: await this.workspace.resolve(settings.memories, scopeUri),
      glossaries: await this.workspace.resolve(settings.glossaries, scopeUri),
    };
  }

  /** Adds the glossaries' words for people, as their files are now, to the user's own roles. */
  async withGlossaryRoles(settings: Settings): Promise<Settings> {
    const { glossaries, targetLanguage, romanian } = settings;
    if (glossaries.length === 0) return settings;
    try {
      const { glossary } = await readReferences({ memories: [], glossaries }, targetLanguage);
      return {
        ...settings,
        romanian: { ...romanian, roles: [...glossary.roles, ...romanian.roles] },
      };
    } catch (error) {
      this.warnOnce(messageOf(error));
      return settings;
    }
  }

  private warnOnce(problem: string): void {
    if (!this.reported.has(problem)) this.warn(problem);
    this.reported.add(problem);
  }
}
