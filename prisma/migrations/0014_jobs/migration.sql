CREATE TABLE "jobs" (
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "due_at" TIMESTAMP(3) NOT NULL,
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "held_until" TIMESTAMP(3),

    CONSTRAINT "jobs_pkey" PRIMARY KEY ("kind","key")
);

INSERT INTO "jobs" ("kind", "key", "due_at")
SELECT 'judge', "game_id", "ended_at" FROM "results" WHERE "awaits_judge" UNION ALL
SELECT 'pack', "game_id", "ended_at" FROM "results" WHERE "awaits_packing";

CREATE INDEX "jobs_kind_due_at_idx" ON "jobs"("kind", "due_at");

ALTER TABLE "results" DROP COLUMN "awaits_judge", DROP COLUMN "awaits_packing";

-- These were only asked for. A page that still wants them asks again.
DELETE FROM "reviews" WHERE "asked_at" IS NOT NULL;

ALTER TABLE "reviews" DROP COLUMN "asked_at", DROP COLUMN "leased_until";

ALTER TABLE "service" DROP COLUMN "packs_from";
