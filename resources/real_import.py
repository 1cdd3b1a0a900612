"""Runs in the user's Python, 3.6 or later: imports each argument, then tries those marked :gpu."""

import importlib
import json
import os
import sys
from typing import Any, Callable, Dict, List

# An ONNX model of one Relu, from input x to output y.
RELU = (
    "08073a330a0c0a0178120179220452656c751201675a0f0a0178120a0a08"
    "080112040a020801620f0a0179120a0a08080112040a0208014202100d"
)


def tell(event: Dict[str, object]) -> None:
    print("\nENVSCOPE " + json.dumps(event), flush=True)


def attempt(module: str, stage: str, action: Callable[[Any], object]) -> bool:
    event: Dict[str, object] = {"module": module, "stage": stage}
    tell(event)
    try:
        action(importlib.import_module(module))
        event["ok"] = True
    except BaseException as error:
        code = getattr(error, "winerror", None) or getattr(error.__cause__, "winerror", None)
        text = type(error).__name__ + ": " + str(error).strip()
        event.update(ok=False, winerror=code, message=text[:2000])
    tell(event)
    return bool(event["ok"])


def loaded_libraries() -> List[str]:
    if sys.platform != "win32":
        with open("/proc/self/maps", errors="replace") as maps:
            return sorted({line[line.find("/") :].strip() for line in maps if ".so" in line})
    import ctypes

    system = ctypes.WinDLL("kernel32")
    handles = (ctypes.c_void_p * 4096)()
    size = ctypes.c_ulong()
    system.K32EnumProcessModules(
        ctypes.c_void_p(-1), handles, ctypes.sizeof(handles), ctypes.byref(size)
    )
    name = ctypes.create_unicode_buffer(32768)
    return [
        name.value
        for handle in handles
        if handle and system.GetModuleFileNameW(ctypes.c_void_p(handle), name, len(name))
    ]


def tell_libraries() -> None:
    try:
        libraries = loaded_libraries()
    except (ImportError, OSError):
        return
    for path in libraries:
        tell({"library": path})


def use_torch(torch: Any) -> None:
    ones = torch.ones(1, 1, 4, 4, device="cuda")
    torch.nn.functional.conv2d(ones @ ones, ones).item()


def use_tensorflow(tensorflow: Any) -> None:
    if not tensorflow.config.experimental.list_physical_devices("GPU"):
        raise RuntimeError("TensorFlow lists no GPU")
    with tensorflow.device("/GPU:0"):
        ones = tensorflow.ones((1, 4, 4, 1))
        tensorflow.nn.conv2d(ones, tensorflow.ones((2, 2, 1, 1)), [1, 1, 1, 1], "SAME")


def use_onnxruntime(onnxruntime: Any) -> None:
    cuda = "CUDAExecutionProvider"
    session = onnxruntime.InferenceSession(bytes.fromhex(RELU), providers=[cuda])
    if cuda not in session.get_providers():
        raise RuntimeError("the session fell back on the CPU")
    session.run(None, {"x": importlib.import_module("numpy").ones(1, "float32")})


def use_cupy(cupy: Any) -> None:
    float(cupy.arange(4).sum())


def main() -> None:
    uses = {
        "torch": use_torch,
        "tensorflow": use_tensorflow,
        "onnxruntime": use_onnxruntime,
        "cupy": use_cupy,
    }
    wanted = [argument.partition(":") for argument in sys.argv[1:]]
    del sys.argv[1:]
    if all(attempt(module, "import", id) for module, _, _ in wanted):
        for module, _, gpu in wanted:
            if gpu and module in uses:
                attempt(module, "gpu", uses[module])
    tell_libraries()
    # Shutting down can hang or crash, and is no part of the import.
    os._exit(0)


main()
