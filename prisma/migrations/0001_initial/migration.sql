-- CreateEnum
CREATE TYPE "code_kind" AS ENUM ('transfer', 'recovery');

-- CreateEnum
CREATE TYPE "game_status" AS ENUM ('playing', 'won', 'resigned', 'expired');

-- CreateTable
CREATE TABLE "service" (
    "id" INTEGER NOT NULL,
    "began_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "service_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "players" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "private" BOOLEAN NOT NULL DEFAULT false,
    "hidden" BOOLEAN NOT NULL DEFAULT false,
    "deleted_at" TIMESTAMP(3),

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tokens" (
    "id" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "codes" (
    "player_id" TEXT NOT NULL,
    "kind" "code_kind" NOT NULL,
    "hash" TEXT NOT NULL,
    "expires_at" TIMESTAMP(3),

    CONSTRAINT "codes_pkey" PRIMARY KEY ("player_id","kind")
);

-- CreateTable
CREATE TABLE "deals" (
    "id" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "seed" TEXT,
    "start" JSONB NOT NULL,
    "solution" TEXT,

    CONSTRAINT "deals_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "dailies" (
    "date" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "deal_id" TEXT NOT NULL,

    CONSTRAINT "dailies_pkey" PRIMARY KEY ("date","variant")
);

-- CreateTable
CREATE TABLE "games" (
    "id" TEXT NOT NULL,
    "number" BIGSERIAL NOT NULL,
    "player_id" TEXT NOT NULL,
    "deal_id" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "ranked" BOOLEAN NOT NULL,
    "undo_allowed" BOOLEAN NOT NULL DEFAULT true,
    "offered" BOOLEAN NOT NULL DEFAULT false,
    "ghost_game_id" TEXT,
    "began_at" TIMESTAMP(3) NOT NULL,
    "deadline" TIMESTAMP(3),
    "seq" INTEGER NOT NULL,
    "status" "game_status" NOT NULL,
    "plays" INTEGER NOT NULL,
    "undos" INTEGER NOT NULL,
    "score" INTEGER NOT NULL,
    "sets" INTEGER NOT NULL,
    "hidden" INTEGER NOT NULL,
    "turned" INTEGER NOT NULL,
    "stock" INTEGER NOT NULL,
    "deals_left" INTEGER NOT NULL,
    "first_action_at" TIMESTAMP(3),
    "last_action_at" TIMESTAMP(3),

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "actions" (
    "game_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "action" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "actions_pkey" PRIMARY KEY ("game_id","seq")
);

-- CreateTable
CREATE TABLE "results" (
    "game_id" TEXT NOT NULL,
    "status" "game_status" NOT NULL,
    "score" INTEGER NOT NULL,
    "no_undo_win" BOOLEAN NOT NULL,
    "duration" DOUBLE PRECISION NOT NULL,
    "ended_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "results_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "standings" (
    "board" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "first" DOUBLE PRECISION NOT NULL,
    "second" DOUBLE PRECISION NOT NULL,
    "third" DOUBLE PRECISION NOT NULL,
    "achieved_at" TIMESTAMP(3) NOT NULL,
    "game_id" TEXT NOT NULL,

    CONSTRAINT "standings_pkey" PRIMARY KEY ("player_id","board")
);

-- CreateTable
CREATE TABLE "races" (
    "id" TEXT NOT NULL,
    "code" TEXT,
    "series_id" TEXT NOT NULL,
    "rematch_id" TEXT,
    "variant" TEXT NOT NULL,
    "time_limit" INTEGER NOT NULL,
    "undo_allowed" BOOLEAN NOT NULL,
    "spectators" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "deal_id" TEXT,
    "starts_at" TIMESTAMP(3),
    "finished_at" TIMESTAMP(3),

    CONSTRAINT "races_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "racers" (
    "race_id" TEXT NOT NULL,
    "seat" INTEGER NOT NULL,
    "player_id" TEXT NOT NULL,
    "game_id" TEXT,
    "place" INTEGER,

    CONSTRAINT "racers_pkey" PRIMARY KEY ("race_id","seat")
);

-- CreateIndex
CREATE INDEX "players_created_at_idx" ON "players"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");

-- CreateIndex
CREATE INDEX "tokens_player_id_idx" ON "tokens"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "codes_hash_key" ON "codes"("hash");

-- CreateIndex
CREATE INDEX "deals_fingerprint_idx" ON "deals"("fingerprint");

-- CreateIndex
CREATE UNIQUE INDEX "dailies_deal_id_key" ON "dailies"("deal_id");

-- CreateIndex
CREATE INDEX "games_player_id_number_idx" ON "games"("player_id", "number");

-- CreateIndex
CREATE INDEX "games_deal_id_player_id_idx" ON "games"("deal_id", "player_id");

-- CreateIndex
CREATE INDEX "games_ghost_game_id_idx" ON "games"("ghost_game_id");

-- CreateIndex
CREATE INDEX "games_status_deadline_idx" ON "games"("status", "deadline");

-- CreateIndex
CREATE INDEX "games_status_began_at_idx" ON "games"("status", "began_at");

-- CreateIndex
CREATE INDEX "standings_order" ON "standings"("board", "first", "second", "third", "achieved_at", "game_id");

-- CreateIndex
CREATE INDEX "standings_game_id_idx" ON "standings"("game_id");

-- CreateIndex
CREATE UNIQUE INDEX "races_code_key" ON "races"("code");

-- CreateIndex
CREATE UNIQUE INDEX "races_deal_id_key" ON "races"("deal_id");

-- CreateIndex
CREATE INDEX "races_series_id_idx" ON "races"("series_id");

-- CreateIndex
CREATE INDEX "races_finished_at_starts_at_idx" ON "races"("finished_at", "starts_at");

-- CreateIndex
CREATE UNIQUE INDEX "racers_game_id_key" ON "racers"("game_id");

-- CreateIndex
CREATE INDEX "racers_player_id_idx" ON "racers"("player_id");

-- AddForeignKey
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "codes" ADD CONSTRAINT "codes_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "dailies" ADD CONSTRAINT "dailies_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deals"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deals"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "games" ADD CONSTRAINT "games_ghost_game_id_fkey" FOREIGN KEY ("ghost_game_id") REFERENCES "games"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "actions" ADD CONSTRAINT "actions_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "results" ADD CONSTRAINT "results_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "standings" ADD CONSTRAINT "standings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "standings" ADD CONSTRAINT "standings_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "races" ADD CONSTRAINT "races_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deals"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "racers" ADD CONSTRAINT "racers_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "racers" ADD CONSTRAINT "racers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "racers" ADD CONSTRAINT "racers_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;
