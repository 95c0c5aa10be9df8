import type { InstalledModel } from '../../src/inference/model';
import { ModelStore } from '../../src/inference/store';

/** A model from the user's store. Tests never download one; `npm test` installs what they need. */
export async function installedModel(name: string): Promise<InstalledModel> {
  const model = await new ModelStore().find(name);
  if (model) return model;
  throw new Error(`${name} is not installed. Run: node dist/cli.js models install ${name}`);
}
