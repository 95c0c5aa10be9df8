import type { Connection } from 'vscode-languageserver';
import type { Settings } from '../protocol/settings';
import { fieldOf, validateSettings } from './settings';

/** Gets the client's settings, and tells the user once of each wrong value. */
export class SettingsSource {
  /** A client that cannot be asked sends its settings whenever they change. */
  canAsk = false;
  private sent: unknown;
  private readonly reported = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly warn: (message: string) => void,
  ) {}

  noteChange(all: unknown): void {
    this.sent = fieldOf(all, 'genus');
  }

  /** For one document, or for the window. */
  async read(scopeUri?: string): Promise<Settings> {
    const section: unknown = this.canAsk
      ? await this.connection.workspace
          .getConfiguration({ scopeUri, section: 'genus' })
          .catch(() => this.sent)
      : this.sent;
    const { settings, problems } = validateSettings(section);
    for (const problem of problems.filter((each) => !this.reported.has(each))) {
      this.reported.add(problem);
      this.warn(problem);
    }
    return settings;
  }
}
