-- CreateTable
CREATE TABLE "clubs" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "code" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,
    "season_length" INTEGER NOT NULL,

    CONSTRAINT "clubs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "members" (
    "club_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "organiser" BOOLEAN NOT NULL DEFAULT false,
    "joined_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "members_pkey" PRIMARY KEY ("club_id","player_id")
);

-- CreateTable
CREATE TABLE "round_schedules" (
    "club_id" TEXT NOT NULL,
    "weekday" INTEGER,
    "hour" INTEGER NOT NULL,
    "time_zone" TEXT NOT NULL,
    "variant" TEXT NOT NULL,
    "undo_allowed" BOOLEAN NOT NULL,
    "hints_allowed" BOOLEAN NOT NULL,
    "next_at" TIMESTAMP(3) NOT NULL,
    "unplayed" INTEGER NOT NULL,

    CONSTRAINT "round_schedules_pkey" PRIMARY KEY ("club_id")
);

-- CreateTable
CREATE TABLE "seasons" (
    "id" TEXT NOT NULL,
    "club_id" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "complete" BOOLEAN NOT NULL DEFAULT false,
    "ended_at" TIMESTAMP(3),

    CONSTRAINT "seasons_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "season_finishes" (
    "season_id" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "places" INTEGER[],

    CONSTRAINT "season_finishes_pkey" PRIMARY KEY ("season_id","player_id")
);

-- CreateTable
CREATE TABLE "rounds" (
    "id" TEXT NOT NULL,
    "club_id" TEXT,
    "season_id" TEXT,
    "number" INTEGER NOT NULL,
    "variant" TEXT NOT NULL,
    "deal_id" TEXT NOT NULL,
    "undo_allowed" BOOLEAN NOT NULL,
    "hints_allowed" BOOLEAN NOT NULL,
    "repeated" BOOLEAN NOT NULL,
    "opened_at" TIMESTAMP(3) NOT NULL,
    "closes_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "rounds_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "club_invitations" (
    "club_id" TEXT NOT NULL,
    "race_id" TEXT NOT NULL,

    CONSTRAINT "club_invitations_pkey" PRIMARY KEY ("club_id","race_id")
);

-- CreateIndex
CREATE UNIQUE INDEX "clubs_code_key" ON "clubs"("code");

-- CreateIndex
CREATE INDEX "members_player_id_idx" ON "members"("player_id");

-- CreateIndex
CREATE INDEX "round_schedules_next_at_idx" ON "round_schedules"("next_at");

-- CreateIndex
CREATE INDEX "seasons_ended_at_complete_idx" ON "seasons"("ended_at", "complete");

-- CreateIndex
CREATE UNIQUE INDEX "seasons_club_id_number_key" ON "seasons"("club_id", "number");

-- CreateIndex
CREATE INDEX "season_finishes_player_id_idx" ON "season_finishes"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "rounds_deal_id_key" ON "rounds"("deal_id");

-- CreateIndex
CREATE INDEX "rounds_club_id_closes_at_idx" ON "rounds"("club_id", "closes_at");

-- CreateIndex
CREATE INDEX "rounds_season_id_idx" ON "rounds"("season_id");

-- CreateIndex
CREATE UNIQUE INDEX "rounds_club_id_number_key" ON "rounds"("club_id", "number");

-- CreateIndex
CREATE INDEX "club_invitations_race_id_idx" ON "club_invitations"("race_id");

-- AddForeignKey
ALTER TABLE "members" ADD CONSTRAINT "members_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "members" ADD CONSTRAINT "members_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "round_schedules" ADD CONSTRAINT "round_schedules_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seasons" ADD CONSTRAINT "seasons_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "season_finishes" ADD CONSTRAINT "season_finishes_season_id_fkey" FOREIGN KEY ("season_id") REFERENCES "seasons"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "season_finishes" ADD CONSTRAINT "season_finishes_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_season_id_fkey" FOREIGN KEY ("season_id") REFERENCES "seasons"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_deal_id_fkey" FOREIGN KEY ("deal_id") REFERENCES "deals"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "club_invitations" ADD CONSTRAINT "club_invitations_club_id_fkey" FOREIGN KEY ("club_id") REFERENCES "clubs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "club_invitations" ADD CONSTRAINT "club_invitations_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;
