-- AlterTable
ALTER TABLE "players" ADD COLUMN     "show_on_watch" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "player_settings" (
    "player_id" TEXT NOT NULL,
    "chosen" JSONB NOT NULL,

    CONSTRAINT "player_settings_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "removed_racers" (
    "series_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,

    CONSTRAINT "removed_racers_pkey" PRIMARY KEY ("series_id","player_id")
);

-- CreateIndex
CREATE INDEX "removed_racers_player_id_idx" ON "removed_racers"("player_id");

-- AddForeignKey
ALTER TABLE "player_settings" ADD CONSTRAINT "player_settings_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removed_racers" ADD CONSTRAINT "removed_racers_series_id_fkey" FOREIGN KEY ("series_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "removed_racers" ADD CONSTRAINT "removed_racers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
