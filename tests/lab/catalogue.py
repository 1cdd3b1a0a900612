"""Every wheel that the lab uses."""

from lab.wheels import Wheel

SHORT: list[Wheel] = []
FULL: list[Wheel] = []


def _full(name: str, version: str, python: str = "3.11", platform: str = "win_amd64") -> Wheel:
    FULL.append(Wheel(name, version, python, platform))
    return FULL[-1]


def _short(name: str, version: str, python: str = "3.11", platform: str = "win_amd64") -> Wheel:
    SHORT.append(_full(name, version, python, platform))
    return SHORT[-1]


# Panda3D redistributes python.org's python3XX.dll and standard extension modules.
CPYTHON = {
    "3.7": _full("panda3d", "1.10.16", "3.7"),
    "3.9": _full("panda3d", "1.10.16", "3.9"),
    "3.11": _short("panda3d", "1.10.16"),
}

RUNTIME = {
    "14.29": _short("msvc-runtime", "14.29.30133", "3.9"),
    "14.34": _short("msvc-runtime", "14.34.31931"),
    "14.40": _short("msvc-runtime", "14.40.33807"),
    "14.44": _short("msvc-runtime", "14.44.35112"),
}
# The win32 wheels of msvc-runtime hold x64 DLLs; this one bundles a real 32-bit runtime.
RUNTIME_X86 = _short("shiboken2", "5.15.2.1", "3.9", "win32")

TORCH = {
    "1.7.1": _full("torch", "1.7.1", "3.7"),
    "1.8.1": _full("torch", "1.8.1", "3.9"),
    "1.10.0": _full("torch", "1.10.0", "3.9"),
    "1.11.0": _full("torch", "1.11.0", "3.9"),
    "1.13.1": _full("torch", "1.13.1", "3.9"),
    "2.3.0": _full("torch", "2.3.0"),
    "2.4.0": _short("torch", "2.4.0"),
    "2.6.0": _full("torch", "2.6.0"),
    "2.8.0": _full("torch", "2.8.0"),
    "2.9.1": _short("torch", "2.9.1"),
    "2.14.0": _full("torch", "2.14.0"),
    "2.15.0": _full("torch", "2.15.0"),
    "2.16.0": _short("torch", "2.16.0"),
}
TORCH_FOR_PYTHON_312 = _short("torch", "2.9.1", "3.12")

_TYPING_EXTENSIONS = _short("typing-extensions", "4.15.0")
_SETUPTOOLS = _short("setuptools", "80.9.0")
TORCH_REQUIREMENTS = {
    "3.7": [_full("typing-extensions", "4.7.1", "3.7"), _full("numpy", "1.21.6", "3.7")],
    "3.9": [_TYPING_EXTENSIONS, _SETUPTOOLS],
    "3.11": [
        _TYPING_EXTENSIONS,
        _SETUPTOOLS,
        _short("filelock", "3.19.1"),
        _short("fsspec", "2025.9.0"),
        _short("jinja2", "3.1.6"),
        _short("markupsafe", "3.0.2"),
        _short("mpmath", "1.3.0"),
        _short("networkx", "3.5"),
        _short("sympy", "1.14.0"),
    ],
}

MKL = _full("mkl", "2021.4.0")
INTEL_OPENMP = _full("intel-openmp", "2021.4.0")
NVRTC_11 = _full("nvidia-cuda-nvrtc-cu11", "11.7.99")
NVRTC_12 = _short("nvidia-cuda-nvrtc-cu12", "12.8.93")
PYQT5 = [_full("PyQt5", "5.15.11"), _full("PyQt5-Qt5", "5.15.2"), _full("PyQt5-sip", "12.17.0")]
