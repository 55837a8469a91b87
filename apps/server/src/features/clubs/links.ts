// All that someone who has only a link may know. A club's own address tells them nothing.
import type { VariantId } from '@spinneret/engine';
import { readCode } from '@spinneret/protocol';
import type { Database } from '../../platform/database/database.ts';

/** For `/join/CODE`. Each call is a guess at a code, so pay for it with `limits.guess`. */
export async function findClubByCode(
  database: Database,
  code: string,
): Promise<{ id: string; name: string; members: number } | null> {
  const club = await database.club.findUnique({
    where: { code: readCode(code) },
    include: { _count: { select: { members: true } } },
  });
  return club && { id: club.id, name: club.name, members: club._count.members };
}

/** For `/round/ID`. It names neither the club nor a member. */
export async function findPublicRound(
  database: Database,
  id: string,
): Promise<{ number: number; variant: VariantId; closesAt: number } | null> {
  const round = await database.round.findUnique({ where: { id, clubId: { not: null } } });
  return round && { number: round.number, variant: round.variant as VariantId, closesAt: round.closesAt.getTime() };
}
