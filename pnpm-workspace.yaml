packages:
  - packages/*
  - apps/*

# Lets `npm start` and its siblings install by themselves on a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  '@prisma/engines': false
  core-js: false
  esbuild: false
  prisma: false
