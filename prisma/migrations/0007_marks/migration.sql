ALTER TABLE "players" ADD COLUMN "program" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "races" ADD COLUMN "hints_allowed" BOOLEAN NOT NULL DEFAULT true;

-- "hints" has no default, so that it is null for the games of a node that does not count them.
ALTER TABLE "games" ADD COLUMN "hints_allowed" BOOLEAN NOT NULL DEFAULT true, ADD COLUMN "hints" INTEGER,
    ADD COLUMN "fast" BOOLEAN, ADD COLUMN "copied" BOOLEAN;

ALTER TABLE "results" ADD COLUMN "awaits_judge" BOOLEAN NOT NULL DEFAULT true;

CREATE INDEX "results_awaits_judge_ended_at_idx" ON "results"("awaits_judge", "ended_at");

CREATE TABLE "hint_keys" (
    "game_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "hint_keys_pkey" PRIMARY KEY ("game_id","key")
);

CREATE TABLE "first_plays" (
    "hash" BIGINT NOT NULL,
    "game_id" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "first_plays_pkey" PRIMARY KEY ("hash")
);

CREATE INDEX "first_plays_game_id_idx" ON "first_plays"("game_id");

ALTER TABLE "hint_keys" ADD CONSTRAINT "hint_keys_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "first_plays" ADD CONSTRAINT "first_plays_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;
