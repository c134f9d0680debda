packages:
  - packages/*
  - apps/*
  - bench
  - examples
onlyBuiltDependencies:
  - esbuild
