# The oldest Python and packages that Entropia claims, for the array tests of `make test-oldest`.
name: entropia-oldest
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python 3.10.*
  - numpy 1.24.*
  - scipy 1.10.*
  - pandas 2.0.*
  - numba 0.59.*
  - shapely 2.0.*
  - pyproj 3.4.*
  - pytest >=8,<10
  - hypothesis >=6.100,<7
