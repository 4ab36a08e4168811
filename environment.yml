name: entropia
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python >=3.11,<3.14
  - qgis >=3.44,<3.45
  - sqlite >=3.50 # an older one overwrites libsqlite's files, and QGIS no longer imports
  - numpy >=2,<3
  - scipy >=1.13,<2
  - pandas >=2.2,<4
  - numba >=0.60,<1
  - shapely >=2,<3
  - pyproj >=3.6,<4
  - matplotlib-base >=3.8,<4
  - jinja2 >=3.1,<4
  - distributed >=2024.8,<2028 # optional for users: runs on a Dask cluster
  - markdown-it-py >=3,<5 # this and the next two build the manual
  - mdit-py-plugins >=0.4,<1
  - pygments >=2.17,<3
  - pytest >=8,<10
  - hypothesis >=6.100,<7
  - ruff >=0.12,<1
  - mypy >=1.15,<3
  - bandit >=1.8,<2 # the plugin repository refuses a ZIP with findings
  - pip
  - setuptools >=77
