import type { Target } from '../target';
import { BYTE_TARGETS } from './bytes';
import { FORMAT_TARGETS } from './formats';
import { PIPELINE_TARGETS } from './pipeline';
import { RECORD_TARGETS } from './records';
import { REFERENCE_TARGETS } from './references';

export const TARGETS: Record<string, Target> = {
  ...FORMAT_TARGETS,
  ...BYTE_TARGETS,
  ...REFERENCE_TARGETS,
  ...RECORD_TARGETS,
  ...PIPELINE_TARGETS,
};
