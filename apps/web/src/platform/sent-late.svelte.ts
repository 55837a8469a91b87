/** Counts the times that this page has sent games or moves made earlier. What shows the player's results reads it. */
export const sentLate = $state({ count: 0 });
