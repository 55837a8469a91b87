ALTER TABLE "games" ADD COLUMN "came_from" TEXT, ADD COLUMN "source_game_id" TEXT;

CREATE INDEX "games_source_game_id_idx" ON "games"("source_game_id");

ALTER TABLE "games" ADD CONSTRAINT "games_source_game_id_fkey" FOREIGN KEY ("source_game_id") REFERENCES "games"("id") ON DELETE SET NULL ON UPDATE CASCADE;
