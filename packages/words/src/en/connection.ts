/** What comes between a client and its server. */
export const connection = {
  'connection.away': 'The connection is away.',
  'connection.needsCookie': 'Spinneret needs one cookie to know your games. Allow cookies for this site.',
  'connection.offline': 'The server cannot be reached. Check the connection and try again.',
  'connection.socketBlocked':
    'The server answers, but its WebSocket does not. A proxy or firewall on the way must let WebSocket upgrades through.',
  'connection.overtaken': 'This game was played elsewhere in the meantime.',
  'connection.tooLate': 'Time ran out before the last moves arrived.',
  'connection.winSaved': 'Your win has now been saved.',
  'connection.noBlindDeal': 'New cards cannot be dealt until the connection returns.',
  'connection.rowAwaited': 'The last row has not arrived yet.',
  'connection.silent': 'The server is not answering.',
  'connection.noRestart': 'Your last moves have not been saved yet. Restart once the connection returns.',
  'connection.noSolver': 'The solver is on the server, which cannot be reached just now.',
  'connection.none': 'No connection',
  'connection.pageNeeds': 'This page needs a connection.',
  'connection.lastKnown': 'This page needs a connection. It shows what it knew on {time}.',
  'connection.playOffline': 'Play offline',
} as const;
