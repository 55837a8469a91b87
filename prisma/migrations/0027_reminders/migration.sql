-- CreateTable
CREATE TABLE "received_challenges" (
    "player_id" TEXT NOT NULL,
    "game_id" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "declined" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "received_challenges_pkey" PRIMARY KEY ("player_id","game_id")
);

-- CreateTable
CREATE TABLE "calendar_feeds" (
    "hash" TEXT NOT NULL,
    "player_id" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "calendar_feeds_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "push_keys" (
    "id" INTEGER NOT NULL,
    "public_key" TEXT NOT NULL,
    "private_key" TEXT NOT NULL,

    CONSTRAINT "push_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "push_subscriptions" (
    "id" TEXT NOT NULL,
    "token_id" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "p256dh" TEXT NOT NULL,
    "auth" TEXT NOT NULL,
    "site" TEXT NOT NULL,
    "locale" TEXT NOT NULL,
    "time_zone" TEXT NOT NULL,
    "rounds" BOOLEAN NOT NULL,
    "races" BOOLEAN NOT NULL,
    "daily_hour" INTEGER,
    "renewed_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "push_subscriptions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sent_pushes" (
    "subscription_id" TEXT NOT NULL,
    "about" TEXT NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "sent_pushes_pkey" PRIMARY KEY ("subscription_id","about")
);

-- CreateIndex
CREATE INDEX "received_challenges_game_id_idx" ON "received_challenges"("game_id");

-- CreateIndex
CREATE INDEX "calendar_feeds_player_id_idx" ON "calendar_feeds"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "push_subscriptions_token_id_key" ON "push_subscriptions"("token_id");

-- AddForeignKey
ALTER TABLE "received_challenges" ADD CONSTRAINT "received_challenges_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "received_challenges" ADD CONSTRAINT "received_challenges_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "calendar_feeds" ADD CONSTRAINT "calendar_feeds_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_token_id_fkey" FOREIGN KEY ("token_id") REFERENCES "tokens"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "sent_pushes" ADD CONSTRAINT "sent_pushes_subscription_id_fkey" FOREIGN KEY ("subscription_id") REFERENCES "push_subscriptions"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- The rounds and races that are set already get the notifications that new ones will.
INSERT INTO "jobs" ("kind", "key", "due_at")
SELECT 'notify', 'roundCloses ' || "id", "closes_at" - least(interval '3 hours', ("closes_at" - "opened_at") / 4)
FROM "rounds" WHERE "club_id" IS NOT NULL AND "closes_at" > now() AT TIME ZONE 'UTC'
UNION ALL
SELECT 'notify', 'raceStarts ' || "id", "scheduled_at" - interval '5 minutes'
FROM "races" WHERE "starts_at" IS NULL AND "scheduled_at" > now() AT TIME ZONE 'UTC';
