-- AlterTable
ALTER TABLE "games" ADD COLUMN     "alias" TEXT;

-- AlterTable
ALTER TABLE "moderations" ADD COLUMN     "race_id" TEXT;

-- AlterTable
ALTER TABLE "racers" ADD COLUMN     "alias" TEXT;

-- AlterTable
ALTER TABLE "races" ADD COLUMN     "language" TEXT,
ADD COLUMN     "locked" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "made_up_names" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "title" TEXT;

-- AlterTable
ALTER TABLE "removed_racers" ADD COLUMN     "alias" TEXT;

-- AlterTable
ALTER TABLE "reports" ADD COLUMN     "race_id" TEXT;

-- CreateIndex
CREATE INDEX "moderations_race_id_idx" ON "moderations"("race_id");

-- CreateIndex
CREATE INDEX "reports_race_id_idx" ON "reports"("race_id");

-- AddForeignKey
ALTER TABLE "reports" ADD CONSTRAINT "reports_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "moderations" ADD CONSTRAINT "moderations_race_id_fkey" FOREIGN KEY ("race_id") REFERENCES "races"("id") ON DELETE CASCADE ON UPDATE CASCADE;
