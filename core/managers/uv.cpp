#include "core/managers/wheel_installer.h"
#include "core/python/name.h"

#include <QRegularExpression>
#include <QUrl>

#include <cmath>

namespace envscope {
namespace {

using Mode = WheelRequest::Mode;

QStringList modeOptions(const WheelRequest& request) {
    QStringList options = request.choiceOptions;
    // pip's, and what uv does anyway.
    options.removeAll("--upgrade-strategy=eager");
    if (request.isAlone())
        options << "--force-reinstall" << "--no-deps";
    if (request.mode == Mode::Reinstall)
        options << "--no-cache-dir";
    if (request.mode != Mode::Upgrade)
        return options;
    // uv's --upgrade would take every dependency along.
    for (const QString& requirement : request.requirements)
        options << "--upgrade-package" << nameIn(requirement);
    return options;
}

/// uv names each download of a megabyte or more, with its size.
qint64 downloadedIn(const QString& log) {
    static const QRegularExpression line(R"(^\s*Downloading \S+ \(([\d.]+)([KMG])iB\))",
                                         QRegularExpression::MultilineOption);
    double bytes = 0;
    for (const auto& match : line.globalMatch(log))
        bytes += match.captured(1).toDouble() *
                 std::pow(1024.0, static_cast<double>(QString(" KMG").indexOf(match.captured(2))));
    return std::llround(bytes);
}

class Uv final : public WheelInstaller {
public:
    Uv(QString python, QString project) : python_(std::move(python)), project_(std::move(project)) {}

    QStringList installCommand(const WheelRequest& request) const override {
        QStringList words =
            pip("install") + modeOptions(request) + request.requirements + request.sourceOptions;
        if (!request.index.isEmpty())
            words << "--index-url" << request.index;
        return words;
    }

    QStringList removeCommand(const QStringList& names) const override { return pip("uninstall") + names; }

    bool canResolve() const override { return true; }

    std::vector<ResolvedWheel> resolve(const Desk& desk, const WheelRequest& request,
                                       const QStringList& constraints) const override {
        const QStringList options = QStringList{"--dry-run"} + modeOptions(request);
        return parseUvForecast(desk.run(command(desk, options, request, constraints)).errors).installs;
    }

    qint64 stage(const Desk& desk, const WheelRequest& request, const QStringList& constraints,
                 const WheelTarget& target) const override {
        QStringList options{"--no-deps", "--prefix", desk.path(target.name)};
        if (request.mode == Mode::Reinstall)
            options << "--no-cache-dir";
        return downloadedIn(desk.run(command(desk, options, request, constraints)).errors);
    }

private:
    QStringList pip(const QString& action) const {
        QStringList words{"uv", "pip", action, "--python", python_};
        if (!project_.isEmpty())
            words << "--directory" << project_;
        return words;
    }

    Command command(const Desk& desk, QStringList options, const WheelRequest& request,
                    const QStringList& constraints) const {
        options << "--only-binary" << ":all:" << "--color" << "never";
        // Unlike --index-url, this one goes ahead of the indexes in the user's settings.
        if (!request.index.isEmpty())
            options << "--extra-index-url" << request.index;
        // uv would cut a plain path at its first space.
        if (!constraints.isEmpty()) {
            QString file = desk.write("constraints.txt", constraints.join(u'\n').toUtf8());
            options << "--constraint"
                    << QUrl::fromLocalFile(file.replace(u'\\', u'/')).toString(QUrl::FullyEncoded);
        }
        return {pip("install") + options + request.sourceOptions + request.requirements};
    }

    QString python_;
    QString project_;
};

} // namespace

UvForecast parseUvForecast(const QString& text) {
    static const QRegularExpression line(
        R"(^ ([-+~]) ([\w.-]+)(?:==(\S+))?(?: @ (\S+)| \(from (\S+)\))?\s*$)",
        QRegularExpression::MultilineOption);
    UvForecast forecast;
    for (const auto& match : line.globalMatch(text)) {
        const ResolvedWheel wheel{normalName(match.captured(2)), match.captured(3),
                                  match.captured(4) + match.captured(5)};
        if (match.captured(1) == u"-")
            forecast.removals.push_back(wheel);
        else
            forecast.installs.push_back(wheel);
    }
    return forecast;
}

std::unique_ptr<WheelInstaller> makeUv(const Environment& environment, const QString& project) {
    return std::make_unique<Uv>(environment.executable, project);
}

} // namespace envscope
