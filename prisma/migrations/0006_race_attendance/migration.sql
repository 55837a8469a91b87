ALTER TABLE "races" ADD COLUMN "scheduled_at" TIMESTAMP(3), ADD COLUMN "kept_until" TIMESTAMP(3);

ALTER TABLE "racers" ADD COLUMN "seen_at" TIMESTAMP(3), ADD COLUMN "attended" BOOLEAN NOT NULL DEFAULT false;

CREATE INDEX "races_scheduled_at_idx" ON "races"("scheduled_at");
