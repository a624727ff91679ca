"""Run at the start of each kernel under nbval: a shown warning or a connection fails the cell."""


def _be_strict():
    import sys
    import warnings

    def refuse_network(event, arguments):
        if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
            raise RuntimeError("A notebook must not use the network.")

    def refuse_warning(message, *_):
        raise RuntimeError(f"A notebook must not show a warning: {message}")

    sys.addaudithook(refuse_network)
    # Python hides these, so code that a later statsmodels will refuse would pass unseen.
    warnings.filterwarnings("error", category=DeprecationWarning, module="statsmodels")
    warnings.showwarning = refuse_warning


def _share_the_cores():
    """Other tests run beside this kernel, so it takes one core. Set before numpy loads."""
    import gc
    import os

    from regression_tools import threads

    os.environ.update(threads.ONE_EACH)
    gc.set_threshold(50_000)


_be_strict()
_share_the_cores()
