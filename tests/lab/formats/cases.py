"""Seeded questions for tests/python/formats_dump.cpp.

They are made of few pieces, so that two versions often differ in just one of them. Some are
damaged, so that both sides must also refuse the same text.
"""

import random
from collections.abc import Callable
from typing import Any

Question = list[Any]

_HUGE = ["2147483647", "2147483648", "18446744073709551616", "100000000000000000000000"]
_SIGNS = ["==", "!=", "<", "<=", ">", ">=", "~="]
_WORDS = {
    "os_name os.name": "nt posix",
    "sys_platform sys.platform": "win32 linux linux2 darwin win",
    "platform_system": "Windows Linux windows",
    "platform_machine platform.machine": "AMD64 x86_64 aarch64 ARM64 x86 64",
    "implementation_name": "cpython pypy",
    "platform_python_implementation python_implementation": "CPython PyPy",
    "extra": "gpu Dev_Tools dev.tools",
}
_ON_WINDOWS = "win32 win_amd64 win_arm64"
_ON_LINUX = "linux manylinux2014 manylinux_2_17 manylinux_2_28 manylinux_2_34 musllinux_1_2"


class Cases:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def version(self) -> Question:
        return ["version", self._damaged(self._version(), 0.4)]

    def order(self) -> Question:
        release = self._release()
        return ["order", self._version(release), self._version(release)]

    def specifier(self) -> Question:
        release = self._release()
        installed = self._damaged(self._version(release), 0.03)
        return ["specifier", self._damaged(self._specifier(release)), installed]

    def marker(self) -> Question:
        extra = self._sometimes(0.5, self._one("gpu dev-tools DEV_tools"))
        return ["marker", self._damaged(self._marker()), self._interpreter(), extra]

    def requirement(self) -> Question:
        blank = self._blank
        extras = self._several(lambda: blank() + self._one("a B_c d.e") + blank(), ",")
        text = blank() + self._one("a Foo.bar x_y-2 3to2") + blank()
        text += self._sometimes(0.3, f"[{self._sometimes(0.9, extras)}]") + blank()
        specifier = self._specifier(self._release(), signs=_SIGNS)
        url = self._one("file:///a.whl git+https://example.test/a@v1#b=c;d")
        text += self._random.choice(["", specifier, f"({specifier})", f"@{blank()}{url}"])
        if self._chance(0.4):
            text += f"{blank()};{self._marker(depth=1)}"
        return ["requirement", self._damaged(text, 0.3)]

    def wheel_name(self) -> Question:
        interpreter = self._interpreter()
        own = "cp" + "".join(interpreter["python"].split(".")[:2])
        pythons = f"{own} {own} {own} cp3 cp31 cp32 cp39 cp313 py2 py3 py3 py38 py312 pp310"
        abis = f"{own} {own} {own}m {own}t cp39 abi3 abi3t none none"
        front = [self._one("a Foo_bar a.b a__b"), self._version().replace("-", "_")]
        build = [self._one("1 2abc x")] if self._chance(0.1) else []
        tags = [
            self._several(lambda: self._one(pythons), "."),
            self._several(lambda: self._one(abis), "."),
            self._several(self._platform, "."),
        ]
        return ["wheel_name", "-".join(front + build + tags) + ".whl", interpreter]

    def conda_order(self) -> Question:
        release = self._release()
        left = self._damaged(self._conda_version(release), 0.2)
        return ["conda_order", left, self._conda_version(release)]

    def conda_spec(self) -> Question:
        release = self._release()
        text = self._sometimes(0.1, "conda-forge::") + self._one("a Foo_bar lib-x.y __glibc")
        build = self._one("py311_0 py* *_0 *3*_* * cpu ^py.+$")
        if self._chance(0.3):
            # Only here does conda take parentheses for grouping.
            text += f"[version='{self._conda_versions(release, depth=2)}'"
            text += self._sometimes(0.3, f", build={build}") + "]"
        elif self._chance(0.95):
            versions = self._conda_versions(release, depth=0)
            text += self._blank() if versions[0] in "=<>!~" else self._random.choice(" =")
            text += versions + self._sometimes(0.3, self._random.choice(" =") + build)
        installed = self._conda_version(release)
        return ["conda_spec", text, installed, self._one("py311_0 py27_1 cpu")]

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _one(self, words: str) -> str:
        return self._random.choice(words.split())

    def _sometimes(self, share: float, text: str) -> str:
        return text if self._chance(share) else ""

    def _several(self, make: Callable[[], str], joint: str) -> str:
        return joint.join(make() for _ in range(self._random.choice([1, 1, 1, 2, 2, 3])))

    def _blank(self) -> str:
        return self._random.choice(["", "", " "])

    def _damaged(self, text: str, share: float = 0.1) -> str:
        if not self._chance(share):
            return text
        at = self._random.randint(0, len(text))
        inserted = self._sometimes(0.7, self._random.choice("01ar.-_+!*,;=<()[]'\"@ \t"))
        return text[:at] + inserted + text[at + self._random.randint(0, 1) :]

    def _number(self) -> str:
        return self._random.choice(_HUGE) if self._chance(0.02) else self._one("0 0 1 1 2 10 01")

    def _release(self) -> str:
        return self._number() + self._sometimes(0.8, "." + self._several(self._number, "."))

    def _near(self, release: str | None) -> str:
        epoch = self._sometimes(0.03, self._one("0! 1!"))
        if release is None or self._chance(0.2):
            return epoch + self._release()
        return epoch + release + self._sometimes(0.3, "." + self._number())

    def _suffix(self, labels: str) -> str:
        if not self._chance(0.25):
            return ""
        before, after = self._random.choices(["", "", "", ".", "-", "_"], k=2)
        return before + self._one(labels) + after + self._sometimes(0.9, self._number())

    def _version(self, release: str | None = None, local: float = 0.2) -> str:
        text = self._sometimes(0.03, "v") + self._near(release)
        text += self._suffix("a a b rc c alpha Beta pre preview RC")
        text += self._suffix("post post rev r") or self._sometimes(0.03, "-1")
        text += self._suffix("dev DEV")
        if self._chance(local):
            text += "+" + self._several(
                lambda: self._one("cpu CPU cu128 1 01 10"), self._one(". -")
            )
        return text

    def _specifier(self, release: str, signs: list[str] | None = None) -> str:
        def clause() -> str:
            sign = self._random.choice(signs or [*_SIGNS, "==="])
            special = 0.25 if sign in ("==", "!=") else 0.01
            if self._chance(special):
                return f"{sign}{self._near(release)}.*"
            return sign + self._blank() + self._version(release, local=special)

        return self._several(clause, "," + self._blank())

    def _comparison(self) -> str:
        if self._chance(0.5):
            variable = self._one("python_version python_full_version implementation_version")
            value = self._one("3 2.7 3.9 3.11 3.11.0 3.11.4 3.12.0rc1 3.13 3.11.* 3.* 3.1 x")
            sign = self._random.choice([*_SIGNS, "===", "in", "not in"])
        else:
            variables, values = self._random.choice(list(_WORDS.items()))
            variable, value = self._one(variables), self._one(values)
            sign = self._random.choice(["==", "==", "!=", "!=", "in", "not in", "<", ">="])
        quote = self._one("' \"")
        parts = [variable, sign, quote + value + quote]
        blank = " " if "in" in sign else self._blank()
        return blank.join(reversed(parts) if self._chance(0.15) else parts)

    def _marker(self, depth: int = 2) -> str:
        def term() -> str:
            if depth and self._chance(0.2):
                return f"({self._blank()}{self._marker(depth - 1)})"
            return self._comparison()

        return self._several(lambda: self._several(term, " and "), " or ")

    def _interpreter(self) -> dict[str, Any]:
        python = self._one("3.7.9 3.9.0 3.11.0 3.11.4 3.11.9 3.12.1 3.13.2 3.15.0")
        is_windows = self._chance(0.5)
        return {
            "python": python,
            "is_windows": is_windows,
            "machine": self._one("AMD64 ARM64 x86" if is_windows else "x86_64 aarch64"),
            "is_free_threaded": python in ("3.13.2", "3.15.0") and self._chance(0.5),
            "glibc": "" if is_windows else self._one("2.17 2.28 2.36"),
        }

    def _platform(self) -> str:
        if self._chance(0.5):
            return self._one(f"any any macosx_11_0_arm64 {_ON_WINDOWS}")
        if self._chance(0.1):
            return self._one("manylinux1_x86_64 manylinux2010_x86_64 manylinux_2_5_i686")
        return f"{self._one(_ON_LINUX)}_{self._one('x86_64 aarch64')}"

    def _conda_version(self, release: str) -> str:
        text = self._near(release)
        if self._chance(0.4):
            text += self._one("a a0 .a0 rc1 RC2 r w dev .dev1 post .post1 _ _1 -1 a1b2 .0a0")
        return text + self._sometimes(0.1, self._one("+1 +a +1.a +cpu.0"))

    def _conda_versions(self, release: str, depth: int) -> str:
        def clause() -> str:
            if depth and self._chance(0.2):
                return f"({self._conda_versions(release, depth - 1)})"
            if self._chance(0.05):
                return self._one("* 1.*.1 *.0 1.*.*")
            sign = self._random.choice([*_SIGNS, "=", "", ""])
            version = self._conda_version(release)
            # conda reads "~=1", and fails only when it comes to use it.
            if sign == "~=":
                return sign + version + self._one(".0 .1")
            return sign + version + self._sometimes(0.3, self._one(".* .* *"))

        return self._several(lambda: self._several(clause, ","), "|")
