"""What pip has just installed for Windows is healthy, whatever odd corners its packages have."""

import pytest

pytestmark = pytest.mark.full


@pytest.mark.parametrize(
    "requirements",
    [
        "jax==0.6.2",  # helpers that count on a DLL which an earlier import has loaded
        "cuda-python<13",  # a package that takes the __path__ of one of its builds
        "statsmodels",  # Cython's np.import_array(), which NumPy's Python does not have
        "insightface",  # scikit-image's names, which lazy_loader reads from stubs
        "mujoco",  # a submodule for macOS, which loads a library by its path
        "PySide6 pyqtgraph napari",  # a module's __getattr__ that raises another exception
    ],
)
def test_nothing_is_wrong(venv, requirements):
    venv.install(*requirements.split())
    findings = venv.scan().report["findings"]
    assert [each["title"] for each in findings if each["severity"] != "note"] == []
