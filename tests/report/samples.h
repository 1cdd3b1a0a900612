#pragma once

#include "core/report/export.h"
#include "tests/support/frameworks.h"

namespace envscope::test {

inline const QString stray = base + "\\msvcp140.dll";

struct BrokenMachine : VenvMachine {
    BrokenMachine() : VenvMachine(cudaTorch()) {
        setCards({"8.6"});
        installTorchvision(*this, "0.24.1", "2.9.1");
        write(stray, msvcp140("14.29"));
    }
};

/// All but the PDF, which draws the same document as the page.
inline QString everyFormat(const Scan& shared) {
    return QString::fromUtf8(reportBytes(shared, Format::Html) + reportBytes(shared, Format::Json) +
                             reportBytes(shared, Format::Markdown) +
                             reportBytes(shared, Format::Markdown, true));
}

} // namespace envscope::test
