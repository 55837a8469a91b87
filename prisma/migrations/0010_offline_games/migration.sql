-- CreateTable
CREATE TABLE "offline_games" (
    "game_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,

    CONSTRAINT "offline_games_pkey" PRIMARY KEY ("game_id")
);

-- CreateIndex
CREATE INDEX "offline_games_key_idx" ON "offline_games"("key");

-- AddForeignKey
ALTER TABLE "offline_games" ADD CONSTRAINT "offline_games_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;
