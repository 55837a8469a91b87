/** Words that many pages share. */
export const common = {
  'common.ordinal': '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
} as const;
