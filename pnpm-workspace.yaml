packages:
  - packages/*
  - test
  - bench

onlyBuiltDependencies:
  - esbuild

ignoredBuiltDependencies:
  - koffi
