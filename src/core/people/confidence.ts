/** From here up a reading is sure. */
export const SURE = 0.9;

/** Below this a link joins nobody. */
export const LIKELY = 0.5;

/** What the rules claim. A chain of links is as strong as its weakest. */
export const CONFIDENCE = {
  /** The word itself says so. */
  stated: 0.99,
  /** The grammar of one sentence says so. */
  grammatical: 0.97,
  /** The only reading that the text offers. */
  unrivalled: 0.95,
  /** What writers mean nearly always. */
  customary: 0.92,
  /** The best of several readings. */
  probable: 0.75,
  /** Other evidence speaks against it. */
  contested: 0.6,
} as const;
