ALTER TABLE "tokens" ADD COLUMN "used_at" TIMESTAMP(3), ADD COLUMN "browser" TEXT, ADD COLUMN "system" TEXT;

-- A player who is joined to another brings their recovery code along.
DROP INDEX "codes_hash_key";
ALTER TABLE "codes" DROP CONSTRAINT "codes_pkey", ADD CONSTRAINT "codes_pkey" PRIMARY KEY ("hash");
CREATE INDEX "codes_player_id_idx" ON "codes"("player_id");

-- Finds the game that a deal was picked for, among any number of copies.
CREATE INDEX "games_deal_id_origin_idx" ON "games"("deal_id", "origin");

-- What these are called is for the reader's language to say.
UPDATE "players" SET "name" = '' WHERE "deleted_at" IS NOT NULL OR "id" = 'bot';
