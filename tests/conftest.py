import os
import sys
from pathlib import Path

# Set before numpy loads: test processes run side by side, and these matrices are small.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# `regress`, `nbgrader` and the kernel come from this environment, whether or not it is activated.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
