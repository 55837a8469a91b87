-- AlterTable
ALTER TABLE "service" ADD COLUMN     "backed_up_at" TIMESTAMP(3),
ADD COLUMN     "backup_failed_at" TIMESTAMP(3),
ADD COLUMN     "backup_failure" TEXT;
