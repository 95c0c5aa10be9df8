import { existsSync } from 'node:fs';
import { resourcePath } from '../../host/resources';
import type { InstalledModel } from '../model';

/** A delta fits one pinned checkpoint, so only a model of the manifest, by its name, gets one. */
export function withTraining(model: InstalledModel): InstalledModel {
  if (model.delta || !/^[\w-]+$/.test(model.name)) return model;
  const delta = resourcePath(`translator/${model.name}.safetensors`);
  return existsSync(delta) ? { ...model, delta } : model;
}
