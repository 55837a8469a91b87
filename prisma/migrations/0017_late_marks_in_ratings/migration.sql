-- A mark that was given after its match had been rated did not reach the rating.
UPDATE "ratings" SET "fast" = marks."fast", "copied" = marks."copied"
FROM (
    SELECT "games"."player_id", "games"."variant", bool_or("fast" IS TRUE) AS "fast", bool_or("copied" IS TRUE) AS "copied"
    FROM "rating_changes" JOIN "games" ON "games"."id" = "game_id" GROUP BY 1, 2
) AS marks
WHERE "ratings"."player_id" = marks."player_id" AND "ratings"."variant" = marks."variant";
