ALTER TABLE "racers" ADD COLUMN     "forfeited" BOOLEAN NOT NULL DEFAULT false;

ALTER TABLE "races" ADD COLUMN     "rated" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "seekers" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "rematch_of" TEXT,
    "since" TIMESTAMP(3) NOT NULL,
    "asked_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "seekers_pkey" PRIMARY KEY ("player_id")
);

CREATE TABLE "ratings" (
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "mean" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "evidence" DOUBLE PRECISION NOT NULL,
    "provisional" BOOLEAN NOT NULL,
    "matches" INTEGER NOT NULL,
    "fast" BOOLEAN NOT NULL,
    "copied" BOOLEAN NOT NULL,
    "game_id" TEXT NOT NULL,

    CONSTRAINT "ratings_pkey" PRIMARY KEY ("player_id","variant")
);

CREATE TABLE "rating_changes" (
    "game_id" TEXT NOT NULL,
    "race_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "won" BOOLEAN NOT NULL,
    "weight" DOUBLE PRECISION NOT NULL,
    "rival_mean" DOUBLE PRECISION NOT NULL,
    "rival_deviation" DOUBLE PRECISION NOT NULL,
    "before" INTEGER NOT NULL,
    "after" INTEGER NOT NULL,

    CONSTRAINT "rating_changes_pkey" PRIMARY KEY ("game_id")
);

CREATE INDEX "ratings_order" ON "ratings"("variant", "provisional", "mean" DESC, "player_id");

CREATE INDEX "ratings_game_id_idx" ON "ratings"("game_id");

CREATE INDEX "rating_changes_player_id_variant_at_idx" ON "rating_changes"("player_id", "variant", "at");

CREATE INDEX "rating_changes_race_id_idx" ON "rating_changes"("race_id");

ALTER TABLE "seekers" ADD CONSTRAINT "seekers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ratings" ADD CONSTRAINT "ratings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "ratings" ADD CONSTRAINT "ratings_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;

ALTER TABLE "rating_changes" ADD CONSTRAINT "rating_changes_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
