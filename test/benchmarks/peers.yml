name: entropia-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python >=3.12,<3.13
  - numpy >=2,<3
  - scipy >=1.13,<2
  - pandas >=2.2,<4
  - scikit-learn >=1.5,<2
  - r-base >=4.4,<5
  - r-gstat >=2.1,<3
  - r-dismo >=1.3,<2 # holds maxent.jar
  - openjdk >=17
  - pip
  - pip:
      - krigekit >=0.3.1,<0.4
      - boitata >=0.6,<0.7
      - gpboost >=1.8,<2
      - elapid >=1.0,<2
      - ennemi >=1.5,<2
