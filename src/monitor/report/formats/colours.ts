/** The app's light palette, without the `#`, which Word does not take. */
export const COLOURS = {
  ink: '1c2026',
  soft: '474d57',
  faint: '646a74',
  line: 'e4e2db',
  paper: 'f5f4f0',
  accent: '24508f',
  warning: '6f4800',
  warningWash: 'fcf2d9',
  negative: 'c9473a',
  neutral: 'b3b9c3',
  positive: '2a947f',
};

/** Tone as a word needs more contrast than tone as an area. */
export const TONE_INKS = { negative: 'b5352a', neutral: '5f6672', positive: '12705f' };
