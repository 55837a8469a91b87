import { Failure } from '../failure.ts';

/** Who is asking. */
export interface Identity {
  playerId: string;
  tokenId: string;
}

export function noIdentity(): Failure {
  return new Failure('no_identity', 'error.noIdentity');
}
