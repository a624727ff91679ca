import os
import sys
from pathlib import Path

from regression_tools import threads

# Set before numpy loads: test processes run side by side, and these matrices are small.
os.environ.update(threads.ONE_EACH)
# `regress`, `nbgrader` and the kernel come from this environment, whether or not it is activated.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
