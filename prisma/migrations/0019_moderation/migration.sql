-- AlterTable
ALTER TABLE "games" ADD COLUMN     "cleared" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "voided" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "players" ADD COLUMN     "moderator" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "name_locked" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "reports" (
    "id" TEXT NOT NULL,
    "reporter_id" TEXT,
    "player_id" TEXT NOT NULL,
    "club_id" TEXT,
    "game_id" TEXT,
    "reason" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "moderation_id" TEXT,

    CONSTRAINT "reports_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "moderations" (
    "id" TEXT NOT NULL,
    "number" BIGSERIAL NOT NULL,
    "moderator_id" TEXT,
    "player_id" TEXT NOT NULL,
    "club_id" TEXT,
    "game_id" TEXT,
    "before" JSONB NOT NULL,
    "after" JSONB NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "undone_by_id" TEXT,
    "undone_at" TIMESTAMP(3),

    CONSTRAINT "moderations_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "reports_reporter_id_idx" ON "reports"("reporter_id");

-- CreateIndex
CREATE INDEX "reports_player_id_idx" ON "reports"("player_id");

-- CreateIndex
CREATE INDEX "reports_club_id_idx" ON "reports"("club_id");

-- CreateIndex
CREATE INDEX "reports_game_id_idx" ON "reports"("game_id");

-- CreateIndex
CREATE INDEX "reports_moderation_id_idx" ON "reports"("moderation_id");

-- CreateIndex
CREATE INDEX "moderations_number_idx" ON "moderations"("number");

-- CreateIndex
CREATE INDEX "moderations_moderator_id_idx" ON "moderations"("moderator_id");

-- CreateIndex
CREATE INDEX "moderations_undone_by_id_idx" ON "moderations"("undone_by_id");

-- CreateIndex
CREATE INDEX "moderations_player_id_idx" ON "moderations"("player_id");

-- CreateIndex
CREATE INDEX "moderations_club_id_idx" ON "moderations"("club_id");

-- CreateIndex
CREATE INDEX "moderations_game_id_idx" ON "moderations"("game_id");

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_fkey" FOREIGN KEY ("reporter_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_moderation_id_fkey" FOREIGN KEY ("moderation_id") REFERENCES "moderations"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderations" ADD CONSTRAINT "moderations_moderator_id_fkey" FOREIGN KEY ("moderator_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderations" ADD CONSTRAINT "moderations_undone_by_id_fkey" FOREIGN KEY ("undone_by_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderations" ADD CONSTRAINT "moderations_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderations" ADD CONSTRAINT "moderations_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderations" ADD CONSTRAINT "moderations_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Names from before the word lists are looked through once.
INSERT INTO "jobs" ("kind", "key", "due_at")
SELECT "kind", '', 'epoch' FROM unnest(ARRAY['screenPlayers', 'screenClubs']) AS "kind" WHERE EXISTS (SELECT FROM "players");
