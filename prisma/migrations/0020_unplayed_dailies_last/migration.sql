-- On a daily's boards, a game with no move could stand ahead of one that was played.
UPDATE "standings" SET "first" = 1, "second" = 0, "third" = 0
FROM "games"
WHERE "games"."id" = "game_id" AND "board" LIKE '%/daily%' AND "seq" <= ("status" = 'resigned')::int;
