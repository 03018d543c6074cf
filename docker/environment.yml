channels:
  - conda-forge
dependencies:
  - python=3.12.15
  - jupyterlab=4.6.4
  - jupyter_server=2.21.1
  - nbconvert-core=7.17.2
  - jupyterhub-singleuser=5.4.6 # of the same major version as the hub
  - tini=0.19.0
