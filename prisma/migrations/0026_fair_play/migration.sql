-- AlterTable
ALTER TABLE "games" ADD COLUMN     "assisted" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "foreseen" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "luck" DOUBLE PRECISION;

-- AlterTable
ALTER TABLE "rating_changes" ADD COLUMN     "drawn" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "effort" DOUBLE PRECISION NOT NULL DEFAULT 1;

-- Programs have boards of their own.
INSERT INTO "standings" ("board", "player_id", "first", "second", "third", "achieved_at", "game_id")
SELECT "board" || '/programs', "player_id", "first", "second", "third", "achieved_at", "game_id"
FROM "standings" JOIN "players" ON "players"."id" = "player_id" WHERE "program";

-- Stored games are judged in the background. The earlier a job was due the sooner it runs, so leaders come first.
INSERT INTO "jobs" ("kind", "key", "due_at")
SELECT 'weighLuck', "id", coalesce('epoch'::timestamp + "rank" * interval '1 second', "began_at")
FROM "games" LEFT JOIN (
  SELECT "game_id", min("rank") AS "rank" FROM (
    SELECT "game_id", row_number() OVER (PARTITION BY "board" ORDER BY "first", "second", "third", "achieved_at") AS "rank"
    FROM "standings" WHERE "board" LIKE '%/people' OR "board" LIKE '%/unaided'
  ) AS places GROUP BY "game_id"
) AS best ON "game_id" = "id"
WHERE "ranked" AND "status" <> 'playing' AND "plays" >= 30;

-- A stored rating keeps its number, but is settled only by matches that were really played, against several rivals.
UPDATE "rating_changes" SET "effort" = matches."effort"
FROM (
  SELECT "race_id", min(CASE WHEN "sets" > 0 THEN 1
    ELSE least(1, "plays" / 30.0, CASE WHEN "hidden" > 0 THEN 4.0 * "turned" / ("turned" + "hidden") END) END) AS "effort"
  FROM "racers" JOIN "games" ON "games"."id" = "game_id"
  WHERE "race_id" IN (SELECT "race_id" FROM "rating_changes") GROUP BY "race_id"
) AS matches
WHERE "rating_changes"."race_id" = matches."race_id";

UPDATE "ratings" SET "evidence" = sums."evidence", "provisional" = sums."evidence" < 4
FROM (
  SELECT "player_id", "variant", sum("evidence") AS "evidence" FROM (
    SELECT own."player_id", own."variant", least(1.5, sum("weight" * "effort" * (NOT "voided")::int)) AS "evidence"
    FROM "rating_changes" AS own JOIN "games" ON "games"."id" = own."game_id"
      JOIN "racers" AS rival ON rival."race_id" = own."race_id" AND rival."player_id" <> own."player_id"
    GROUP BY own."player_id", own."variant", rival."player_id"
  ) AS by_rival GROUP BY "player_id", "variant"
) AS sums
WHERE "ratings"."player_id" = sums."player_id" AND "ratings"."variant" = sums."variant";
