-- AlterTable
ALTER TABLE "reviews" ADD COLUMN     "version" SMALLINT NOT NULL DEFAULT 1;

-- CreateIndex
CREATE INDEX "reviews_version_idx" ON "reviews"("version");
