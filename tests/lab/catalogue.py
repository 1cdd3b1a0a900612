"""Every wheel that the lab uses."""

from lab.wheels import FROM_SOURCE, Wheel

SHORT: list[Wheel] = []
FULL: list[Wheel] = []


def _full(name: str, version: str, python: str = "3.11", platform: str = "win_amd64") -> Wheel:
    FULL.append(Wheel(name, version, python, platform))
    return FULL[-1]


def _short(name: str, version: str, python: str = "3.11", platform: str = "win_amd64") -> Wheel:
    SHORT.append(_full(name, version, python, platform))
    return SHORT[-1]


def _pinned(python: str, requirements: str) -> list[Wheel]:
    pins = (requirement.split("==") for requirement in requirements.split())
    return [_full(name, version, python) for name, version in pins]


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
    "2.4.1": _full("torch", "2.4.1"),
    "2.6.0": _full("torch", "2.6.0"),
    "2.8.0": _full("torch", "2.8.0"),
    "2.9.1": _short("torch", "2.9.1"),
    "2.14.0": _full("torch", "2.14.0"),
    "2.15.0": _full("torch", "2.15.0"),
    "2.16.0": _short("torch", "2.16.0"),
}
TORCH_FOR_PYTHON_312 = _short("torch", "2.9.1", "3.12")

TYPING_EXTENSIONS = _short("typing-extensions", "4.15.0")
SETUPTOOLS = _short("setuptools", "80.9.0")
SYMPY = _short("sympy", "1.14.0")
NUMPY_FOR_PYTHON_37 = _full("numpy", "1.21.6", "3.7")
TORCH_REQUIREMENTS = {
    "3.7": [_full("typing-extensions", "4.7.1", "3.7"), NUMPY_FOR_PYTHON_37],
    "3.9": [TYPING_EXTENSIONS, SETUPTOOLS],
    "3.11": [
        TYPING_EXTENSIONS,
        SETUPTOOLS,
        _short("filelock", "3.19.1"),
        _short("fsspec", "2025.9.0"),
        _short("jinja2", "3.1.6"),
        _short("markupsafe", "3.0.2"),
        _short("mpmath", "1.3.0"),
        _short("networkx", "3.5"),
        SYMPY,
    ],
}

MKL = _full("mkl", "2021.4.0")
INTEL_OPENMP = _full("intel-openmp", "2021.4.0")
NVRTC_11 = _full("nvidia-cuda-nvrtc-cu11", "11.7.99")
NVRTC_12 = _short("nvidia-cuda-nvrtc-cu12", "12.8.93")
PYQT5 = [_full("PyQt5", "5.15.11"), _full("PyQt5-Qt5", "5.15.2"), _full("PyQt5-sip", "12.17.0")]

NUMPY = _short("numpy", "1.26.4")
NUMPY_2 = _full("numpy", "2.0.2")
NUMPY_2_3 = _short("numpy", "2.3.5")
RPDS = _short("rpds-py", "0.30.0")  # built with Rust
PILLOW = _short("pillow", "11.3.0")
PACKAGING = _short("packaging", "25.0")
SCIPY = _full("scipy", "1.13.1")
_SIX = _full("six", "1.17.0")

# By the release of torch that each was built for.
TORCHVISION = {"2.8.0": _short("torchvision", "0.23.0"), "2.9.1": _short("torchvision", "0.24.1")}
TORCHAUDIO = {"2.8.0": _full("torchaudio", "2.8.0"), "2.9.1": _full("torchaudio", "2.9.1")}
TORCHAUDIO_UNPINNED = _full("torchaudio", "2.11.0")
TORCHCODEC = _full("torchcodec", "0.9.1")
XFORMERS = _full("xformers", "0.0.29.post3")
BITSANDBYTES = {"0.42": _full("bitsandbytes", "0.42.0"), "0.48": _full("bitsandbytes", "0.48.1")}

ONNXRUNTIME = _short("onnxruntime", "1.23.2")
ONNXRUNTIME_FOR_NUMPY_1 = {
    series: _full("onnxruntime", f"{series}.3") for series in ("1.16", "1.17")
}
# By the CUDA generation that each was built for.
ONNXRUNTIME_GPU = {11: _full("onnxruntime-gpu", "1.18.0"), 12: _full("onnxruntime-gpu", "1.23.2")}
ONNXRUNTIME_REQUIREMENTS = [
    NUMPY,
    PACKAGING,
    _short("coloredlogs", "15.0.1"),
    _short("humanfriendly", "10.0"),
    _short("pyreadline3", "3.5.4"),
    _short("mpmath", "1.3.0"),
    _short("flatbuffers", "25.9.23"),
    _short("protobuf", "5.29.5"),
    SYMPY,
]

ONNXRUNTIME_FOR_CUDA_13 = [
    *_pinned("3.11", "onnxruntime-gpu==1.28.0 flatbuffers==25.9.23 protobuf==5.29.5"),
    NUMPY,
    PACKAGING,
]
CUDA_13 = [
    *_pinned("3.11", "nvidia-cublas==13.11.0.59 nvidia-cuda-nvrtc==13.5.79"),
    *_pinned("3.11", "nvidia-cuda-runtime==13.5.76 nvidia-cudnn-cu13==9.29.0.40"),
    *_pinned("3.11", "nvidia-cufft==12.5.0.65 nvidia-curand==10.4.5.76 nvidia-nvjitlink==13.5.79"),
]

CTRANSLATE2 = {"4.4": _full("ctranslate2", "4.4.0"), "4.5": _full("ctranslate2", "4.5.0")}
CTRANSLATE2_REQUIREMENTS = [NUMPY, SETUPTOOLS, _full("pyyaml", "6.0.2")]
CUPY = [_full("cupy-cuda12x", "13.6.0"), NUMPY, _full("fastrlock", "0.8.3")]

CUDART_12 = _full("nvidia-cuda-runtime-cu12", "12.4.127")
CUDA_12 = [
    CUDART_12,
    NVRTC_12,
    _full("nvidia-cublas-cu12", "12.4.5.8"),
    _full("nvidia-cuda-cupti-cu12", "12.4.127"),
    _full("nvidia-cufft-cu12", "11.2.1.3"),
    _full("nvidia-curand-cu12", "10.3.5.147"),
    _full("nvidia-cusolver-cu12", "11.6.1.9"),
    _full("nvidia-cusparse-cu12", "12.3.1.170"),
    _full("nvidia-nvjitlink-cu12", "12.4.127"),
]
CUDNN_9 = _full("nvidia-cudnn-cu12", "9.1.0.70")
CUDA_PATHFINDER = _full("cuda-pathfinder", "1.10.2")

OPENCV = [_full("opencv-python", "4.10.0.84"), NUMPY]
PYWIN32 = _full("pywin32", "311")
SCIKIT_LEARN = [
    _full("scikit-learn", "1.3.2"),
    NUMPY,
    SCIPY,
    _full("joblib", "1.4.2"),
    _full("threadpoolctl", "3.5.0"),
]
# Each release of delvewheel has another way round conda's early Python.
WITH_OWN_DLLS = _pinned("3.9", "numpy==1.26.4 shapely==1.8.5.post1 pyzmq==25.1.2 h5py==3.9.0")
PANDAS = {"2.0": _full("pandas", "2.0.3"), "2.2": _full("pandas", "2.2.3")}
PANDAS_REQUIREMENTS = [
    NUMPY,
    _SIX,
    _full("python-dateutil", "2.9.0.post0"),
    _full("pytz", "2025.2"),
    _full("tzdata", "2025.2"),
]

_TENSORFLOW_SHARED = [
    _SIX,
    *_pinned("3.7", "absl-py==1.4.0 gast==0.4.0 google-pasta==0.2.0 keras-preprocessing==1.1.2"),
    *_pinned("3.7", "opt-einsum==3.3.0 termcolor==2.3.0"),
]
TENSORFLOW_2_10 = [
    *_pinned("3.9", "tensorflow==2.10.1 tensorflow-estimator==2.10.0 tensorboard==2.10.1"),
    *_pinned("3.9", "tensorflow-io-gcs-filesystem==0.31.0 keras==2.10.0 astunparse==1.6.3"),
    *_pinned("3.9", "flatbuffers==23.5.26 grpcio==1.59.3 h5py==3.10.0 libclang==16.0.6"),
    *_pinned("3.9", "numpy==1.23.5 protobuf==3.19.6 wrapt==1.14.1"),
    *_pinned("3.9", "requests==2.32.3 certifi==2025.8.3 charset-normalizer==3.4.3"),
    *_pinned("3.9", "idna==3.10 urllib3==2.2.3"),
    *(PACKAGING, SETUPTOOLS, TYPING_EXTENSIONS),
    *_TENSORFLOW_SHARED,
]
TENSORFLOW_1_15 = [
    *_pinned("3.7", "tensorflow-gpu==1.15.0 tensorflow-estimator==1.15.1 tensorboard==1.15.0"),
    *_pinned("3.7", "astor==0.8.1 grpcio==1.48.2 keras-applications==1.0.8 protobuf==3.19.6"),
    *_pinned("3.7", "wheel==0.42.0 wrapt==1.14.1"),
    NUMPY_FOR_PYTHON_37,
    *_TENSORFLOW_SHARED,
]

THEANO = [
    _full("Theano-PyMC", "1.1.2", platform=FROM_SOURCE),
    *_pinned("3.9", "numpy==1.21.6 scipy==1.7.3 filelock==3.12.2"),
    SETUPTOOLS,
]
