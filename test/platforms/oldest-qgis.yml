# The oldest QGIS and packages that Entropia claims, for the Processing tests of `make test-oldest`.
name: entropia-oldest
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python 3.11.* # conda-forge has no QGIS 3.40 for 3.10
  - qgis 3.40.*
  - numpy 1.24.*
  - scipy 1.10.*
  - pandas 2.0.*
  - numba 0.59.*
  - shapely 2.0.*
  - pyproj >=3.4
  - matplotlib-base 3.6.*
  - jinja2 3.0.*
  - pytest >=8,<10
  - hypothesis >=6.100,<7
