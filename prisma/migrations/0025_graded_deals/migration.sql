-- AlterTable
ALTER TABLE "games" ADD COLUMN     "difficulty" TEXT;
