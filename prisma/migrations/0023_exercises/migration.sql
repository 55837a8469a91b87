-- CreateTable
CREATE TABLE "exercises" (
    "game_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "view" JSONB NOT NULL,
    "better" TEXT NOT NULL,
    "played" TEXT NOT NULL,
    "chance" DOUBLE PRECISION NOT NULL,
    "cost" DOUBLE PRECISION NOT NULL,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "due_at" TIMESTAMP(3),

    CONSTRAINT "exercises_pkey" PRIMARY KEY ("game_id","seq")
);

-- AddForeignKey
ALTER TABLE "exercises" ADD CONSTRAINT "exercises_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;
