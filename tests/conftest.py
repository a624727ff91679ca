import gc
import os
import sys
from pathlib import Path

from regression_tools import threads

# Set before numpy loads: test processes run side by side, and these matrices are small.
os.environ.update(threads.ONE_EACH)
gc.set_threshold(50_000)  # or Python would keep walking through all the libraries' objects
# `regress`, `nbgrader` and the kernel come from this environment, whether or not it is activated.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
