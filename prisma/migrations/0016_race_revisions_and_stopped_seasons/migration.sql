-- AlterTable
ALTER TABLE "races" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "seasons" ADD COLUMN     "stopped" BOOLEAN NOT NULL DEFAULT false;

-- A season that is complete with rounds to spare was ended by an organiser.
UPDATE "seasons" SET "stopped" = true FROM "clubs"
WHERE "clubs"."id" = "club_id" AND "complete"
  AND (SELECT count(*) FROM "rounds" WHERE "season_id" = "seasons"."id") < "season_length";
