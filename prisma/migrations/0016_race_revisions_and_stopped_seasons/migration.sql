-- AlterTable
ALTER TABLE "races" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "seasons" ADD COLUMN     "stopped" BOOLEAN NOT NULL DEFAULT false;
