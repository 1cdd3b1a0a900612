#include "core/imports/frameworks/built_for.h"

#include "core/base/ospath.h"
#include "core/inventory/packages.h"
#include "core/knowledge/tables.h"

#include <QRegularExpression>
#include <QUrl>

namespace envscope {
namespace {

/// Such as "cu128torch2.7.1", "cu12torch2.6cxx11abiFALSE", "cu130torch2.9.0andhigher" or "pt28cu126".
void readLabel(const QString& label, BuiltFor& built) {
    static const QRegularExpression torch(R"((?:torch(\d\.\d+(?:\.\d+)?)|pt(\d)(\d{1,2})c)(andhigher)?)");
    static const QRegularExpression cuda(R"(cu(1\d)(\d?)(?!\d))");
    if (const auto match = torch.match(label); match.hasMatch()) {
        built.torch = match.hasCaptured(1)
                          ? QVersionNumber::fromString(match.captured(1))
                          : QVersionNumber(match.captured(2).toInt(), match.captured(3).toInt());
        built.takesLaterTorch = match.hasCaptured(4);
    }
    if (const auto match = cuda.match(label); match.hasMatch())
        built.cuda = seriesOf(match.captured(1) + u'.' + match.captured(2));
}

void readPython(const Disk& disk, const Package& package, BuiltFor& built) {
    static const QRegularExpression tag(R"(^Tag: *cp3(\d+)-(\w+))", QRegularExpression::MultilineOption);
    const auto match = tag.match(disk.readText(ospath::child(package.metadata, "WHEEL")).value_or(QString()));
    if (match.hasMatch()) {
        built.python = QVersionNumber(3, match.captured(1).toInt());
        built.takesLaterPython = !match.captured(2).startsWith(u"cp");
    }
}

void readBuildRecord(const PackageIndex& index, const Package& package, BuiltFor& built) {
    const QString file =
        ospath::join(siteOf(index.environment(), package), moduleNamedBy(package) + "/cpp_lib.json");
    const QJsonObject stated =
        index.disk().readJson(file).value_or(QJsonObject()).value("version").toObject();
    if (stated.contains(u"torch"))
        built.torch = QVersionNumber::fromString(stated["torch"].toString());
    // 1208 is 12.8.
    if (const int cuda = stated["cuda"].toInt(); cuda > 0)
        built.cuda = QVersionNumber(cuda / 100, cuda % 100);
}

} // namespace

BuiltFor BuiltFor::read(const PackageIndex& index, const Package& package) {
    BuiltFor built;
    const QString file = QUrl(index.originOf(package).value_or(DirectUrl()).url).fileName();
    for (const QString& name : {file.section(u'-', 1, 1), package.version})
        readLabel(name.section(u'+', 1).toLower(), built);
    readPython(index.disk(), package, built);
    readBuildRecord(index, package, built);
    return built;
}

QString BuiltFor::torchPin() const {
    if (torch.isNull())
        return {};
    const QString series = seriesOf(torch.toString()).toString();
    return takesLaterTorch ? QString(">=" + series) : QString("==" + series + ".*");
}

} // namespace envscope
