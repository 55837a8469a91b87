/** For someone whom this browser does not know. */
export const newcomer = {
  'newcomer.alreadyPlaying': 'I already play here',
} as const;
