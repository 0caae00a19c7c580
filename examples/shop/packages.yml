# Outside this repository, name a git URL or a tarball instead.
packages:
  - local: ../..
