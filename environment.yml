# conda env create -f environment.yml && conda activate regression-course
name: regression-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
  # To take or teach the course
  - ipywidgets>=8.1
  - jinja2>=3.1
  - jupyterlab>=4.2
  - jupytext>=1.16
  - matplotlib-base>=3.9
  - mistune>=3
  - nbgrader>=0.9.5,<0.10
  - nh3>=0.2.18
  - numpy>=2.0
  - pandas>=2.2
  - psutil>=6
  - rich>=13
  - scikit-learn>=1.6
  - scipy>=1.13
  - seaborn>=0.13
  - statsmodels>=0.14
  - sympy>=1.13
  - typer>=0.15
  # To test it and build the site
  - furo
  - hatchling>=1.26
  - hypothesis
  - latex2mathml
  - mypy
  - myst-nb
  - nbval
  - pytest
  - pytest-xdist
  - python-build
  - ruff
  - sphinx
  - pip:
      - -e .[test]
