"""Confine a student's process, on Linux. docs/sandbox.md lists what this does and does not stop."""

import errno
import os
import sys
import zoneinfo
from collections.abc import Callable
from pathlib import Path

import psutil

import regression_course
import regression_tools

_SYSTEM_FOLDERS = ["/lib", "/lib64", "/usr/lib", "/usr/share/fonts"]
_NOBODY = 65534
_CLONE_THREAD = 0x10000
# Landlock guards the contents of files. These calls reach round it: to the network, to other
# processes, to files' attributes, or to kernel objects that would outlive the submission.
_DENIED = """
    socket socketpair io_uring_setup
    fork vfork execve execveat kill tkill tgkill rt_sigqueueinfo rt_tgsigqueueinfo
    pidfd_open pidfd_send_signal setpriority sched_setscheduler sched_setattr
    chmod fchmod fchmodat chown fchown lchown fchownat truncate utime utimes utimensat futimesat
    setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr
    shmget msgget semget mq_open add_key keyctl memfd_create
    reboot sethostname settimeofday clock_settime init_module finit_module bpf
"""
# fchmodat2, setxattrat and removexattrat, which older versions of libseccomp cannot name.
_DENIED_BY_NUMBER = [452, 463, 466]


def readable() -> list[Path]:
    """The Python installation, the system's libraries, and this package with its data."""
    folders = [*sys.path, f"{sys.prefix}/lib", f"{sys.base_prefix}/lib", *_SYSTEM_FOLDERS]
    folders += [*zoneinfo.TZPATH, "/usr/share/zoneinfo"]  # conda's own, and the one for dateutil
    folders += [f"{sys.base_prefix}/fonts", "/usr/local/share/fonts"]
    folders += [*regression_course.__path__, *regression_tools.__path__]
    return sorted({Path(folder).resolve() for folder in folders if os.path.exists(folder)})


def prepare(as_nobody: bool) -> Callable[[Path], None]:
    """Return the function that confines its caller to a scratch folder. Raises if there is none."""
    import pyseccomp as seccomp

    close_files = _other_user() if as_nobody else _landlock()
    calls, deny = seccomp.SyscallFilter(seccomp.ALLOW), seccomp.ERRNO(errno.EPERM)
    for call in [*_DENIED.split(), *_DENIED_BY_NUMBER]:
        calls.add_rule(deny, call)
    # Threads are allowed. The C library falls back from clone3, whose flags cannot be inspected.
    calls.add_rule(deny, "clone", seccomp.Arg(0, seccomp.MASKED_EQ, _CLONE_THREAD, 0))
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "clone3")
    calls.add_rule(deny, "prlimit64", seccomp.Arg(2, seccomp.NE, 0))
    # Before Linux 6.2, Landlock lets a file be emptied by opening it with O_TRUNC but not to write.
    for call, flags in [("open", 1), ("openat", 2), ("open_by_handle_at", 2)]:
        for mode in (os.O_RDONLY, os.O_ACCMODE):
            test = seccomp.Arg(
                flags, seccomp.MASKED_EQ, os.O_ACCMODE | os.O_TRUNC, mode | os.O_TRUNC
            )
            calls.add_rule(deny, call, test)
    calls.add_rule(seccomp.ERRNO(errno.ENOSYS), "openat2")  # its flags cannot be inspected either

    def confine(scratch: Path) -> None:
        close_files(scratch)
        calls.load()

    return confine


def _landlock() -> Callable[[Path], None]:
    from py_landlock import AccessFs, Landlock, get_abi_version

    get_abi_version()
    folders = [path for path in readable() if path.is_dir()]

    def close_files(scratch: Path) -> None:
        files = Landlock(strict=False).allow_read(*folders).allow_read_write(scratch)
        files.add_path_rule(os.devnull, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
        files.add_path_rule("/dev/urandom", access=AccessFs.READ_FILE)
        files.apply()

    return close_files


def _other_user() -> Callable[[Path], None]:
    if os.geteuid():
        raise PermissionError("it takes root to run students' code as another user")

    def close_files(scratch: Path) -> None:
        scratch.parent.chmod(0o711)
        for path in [scratch, *scratch.rglob("*")]:
            os.chown(path, _NOBODY, _NOBODY)
        os.setgroups([])
        os.setresgid(_NOBODY, _NOBODY, _NOBODY)
        os.setresuid(_NOBODY, _NOBODY, _NOBODY)

    return close_files


def limit_resources(memory_bytes: int) -> None:
    """Turn a huge allocation into a MemoryError, and cap the size of a written file."""
    import resource

    wanted = {
        resource.RLIMIT_AS: psutil.Process().memory_info().vms + memory_bytes,
        resource.RLIMIT_FSIZE: memory_bytes // 16,
        resource.RLIMIT_CORE: 0,
    }
    for kind, ceiling in wanted.items():
        _, allowed = resource.getrlimit(kind)  # as `ulimit` has set it, which cannot be raised
        ceiling = ceiling if allowed == resource.RLIM_INFINITY else min(ceiling, allowed)
        resource.setrlimit(kind, (ceiling, ceiling))
