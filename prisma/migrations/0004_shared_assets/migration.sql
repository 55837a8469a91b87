-- CreateTable
CREATE TABLE "shared_assets" (
    "name" TEXT NOT NULL,
    "content" BYTEA NOT NULL,
    "shared_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "shared_assets_pkey" PRIMARY KEY ("name")
);
