-- CreateTable
CREATE TABLE "puzzlers" (
    "player_id" TEXT NOT NULL,
    "mean" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,
    "unanswered_id" TEXT,

    CONSTRAINT "puzzlers_pkey" PRIMARY KEY ("player_id")
);

-- CreateTable
CREATE TABLE "puzzle_attempts" (
    "player_id" TEXT NOT NULL,
    "puzzle_id" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "solved" BOOLEAN NOT NULL,
    "puzzle_mean" DOUBLE PRECISION NOT NULL,
    "puzzle_deviation" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "puzzle_attempts_pkey" PRIMARY KEY ("player_id","puzzle_id")
);

-- CreateTable
CREATE TABLE "puzzle_ratings" (
    "puzzle_id" TEXT NOT NULL,
    "mean" DOUBLE PRECISION NOT NULL,
    "deviation" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "puzzle_ratings_pkey" PRIMARY KEY ("puzzle_id")
);

-- AddForeignKey
ALTER TABLE "puzzlers" ADD CONSTRAINT "puzzlers_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "puzzle_attempts" ADD CONSTRAINT "puzzle_attempts_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;
