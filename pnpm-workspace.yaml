packages:
  - packages/*
  - test
  - bench

onlyBuiltDependencies:
  - esbuild
