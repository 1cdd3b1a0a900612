#include "core/managers/pip_arguments.h"

#include "core/base/ospath.h"
#include "core/inventory/programs/requirement_lists.h"
#include "core/python/requirement.h"
#include "core/python/wheel.h"

#include <QCommandLineParser>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace envscope {
namespace {

constexpr int maxFiles = 100;

void addPipOptions(QCommandLineParser& parser) {
    const QList<QStringList> withValues{{"r", "requirement"},
                                        {"c", "constraint"},
                                        {"e", "editable"},
                                        {"i", "index-url"},
                                        {"extra-index-url"},
                                        {"f", "find-links"},
                                        {"trusted-host"},
                                        {"proxy"},
                                        {"cert"},
                                        {"upgrade-strategy"},
                                        // These change nothing that is installed.
                                        {"only-binary"},
                                        {"timeout", "default-timeout"},
                                        {"retries"},
                                        {"progress-bar"},
                                        {"root-user-action"},
                                        {"cache-dir"},
                                        {"hash"}};
    const QList<QStringList> switches{{"U", "upgrade"},
                                      {"force-reinstall", "reinstall", "I", "ignore-installed"},
                                      {"no-deps", "no-dependencies"},
                                      {"pre"},
                                      {"no-index"},
                                      {"no-cache-dir", "no-cache"},
                                      {"user"},
                                      {"q", "quiet"},
                                      {"v", "verbose"},
                                      {"prefer-binary"},
                                      {"no-warn-script-location"},
                                      {"no-warn-conflicts"},
                                      {"disable-pip-version-check"},
                                      {"no-input"},
                                      {"no-compile"},
                                      {"no-build-isolation"},
                                      {"require-hashes"},
                                      {"break-system-packages"},
                                      {"dry-run"},
                                      {"no-color"}};
    for (const QStringList& names : withValues)
        parser.addOption(QCommandLineOption(names, {}, "VALUE"));
    for (const QStringList& names : switches)
        parser.addOption(QCommandLineOption(names));
}

[[noreturn]] void refuseBuild(const QString& source) {
    throw InputError(
        Message::tr("%1 would have to be built, which runs its code. Only ready-made wheels can be tried.")
            .arg(as::url(QUrl(source).toString(QUrl::RemoveUserInfo))));
}

class Reader {
public:
    explicit Reader(const Disk& disk) : disk_(disk) {}

    /// `isLimit` is for what a file of constraints holds. Lists that a list names lie beside it.
    void readWords(const QStringList& words, const QString& folder, bool isLimit) {
        QCommandLineParser parser;
        addPipOptions(parser);
        if (!parser.parse(QStringList{"pip"} + words))
            throw InputError(
                Message::tr("These arguments of pip cannot be tried: %1").arg(as::text(parser.errorText())));
        if (parser.isSet("editable"))
            refuseBuild(parser.value("editable"));
        if (workingFolder_.isEmpty())
            workingFolder_ = folder;
        readSources(parser, folder);
        readChoices(parser);
        for (const QString& text : parser.positionalArguments())
            add(text, isLimit);
        for (const QString& file : parser.values("requirement"))
            readFile(folder, file, isLimit);
        for (const QString& file : parser.values("constraint"))
            readFile(folder, file, true);
    }

    PackageChange finish() {
        if (request_.requirements.isEmpty())
            throw InputError(Message::tr("Name at least one package, as you would for pip install."));
        request_.choiceOptions.removeDuplicates();
        change_.wheels = {request_};
        return change_;
    }

private:
    static QString located(const QString& folder, const QString& place) {
        return place.contains(u"://") ? place : ospath::join(folder, place);
    }

    void readSources(const QCommandLineParser& parser, const QString& folder) {
        QStringList& options = request_.sourceOptions;
        for (const QString name : {"index-url", "extra-index-url", "trusted-host", "proxy"}) {
            for (const QString& value : parser.values(name))
                options.append("--" + name + u'=' + value);
        }
        for (const QString name : {"find-links", "cert"}) {
            for (const QString& value : parser.values(name))
                options.append("--" + name + u'=' + located(folder, value));
        }
        for (const QString name : {"pre", "no-index", "no-cache-dir"}) {
            if (parser.isSet(name))
                options.append("--" + name);
        }
    }

    void readChoices(const QCommandLineParser& parser) {
        for (const QString name : {"upgrade", "force-reinstall", "no-deps"}) {
            if (parser.isSet(name))
                request_.choiceOptions.append("--" + name);
        }
        if (parser.value("upgrade-strategy") == u"eager")
            request_.choiceOptions.append("--upgrade-strategy=eager");
        change_.isForUserSite |= parser.isSet("user");
    }

    void readFile(const QString& folder, const QString& name, bool isLimit) {
        static const QRegularExpression options(R"(\s--?[a-z].*)");
        if (name.contains(u"://"))
            throw InputError(Message::tr("Download %1 first, and name the file.").arg(as::url(name)));
        const QString file = ospath::join(folder, name);
        if (++files_ > maxFiles)
            throw InputError(errorIn(
                file, Message::tr("Over %1 lists include one another, which is the limit.").arg(maxFiles)));
        for (QString line : requirementLinesOf(disk_, file)) {
            if (line.startsWith(u'-'))
                readWords(QProcess::splitCommand(line), ospath::parent(file), isLimit);
            else
                naming(file, [&] { add(line.remove(options).trimmed(), isLimit); });
        }
    }

    QString requirementOfWheel(const QString& place) const {
        QString path = located(workingFolder_, place);
        QUrl url(path);
        if (!place.contains(u"://")) {
            if (!disk_.isFile(path))
                throw InputError(Message::tr("%1 does not exist.").arg(as::path(path)));
            url = QUrl::fromLocalFile(path.replace(u'\\', u'/'));
        }
        const std::optional<WheelName> wheel = WheelName::parse(url.fileName());
        if (!wheel)
            refuseBuild(place);
        return wheel->name + " @ " + url.toString(QUrl::FullyEncoded);
    }

    void add(QString text, bool isLimit) {
        static const QRegularExpression place(
            R"(\A(?:[\w+]++://|\.|[/\\~]|\w:[/\\])|\A[^@]*+(?<=\.whl|\.zip|\.tar\.gz)\z)");
        if (text.contains(place)) {
            if (!text.section(u'#', 0, 0).section(u'?', 0, 0).endsWith(u".whl"))
                refuseBuild(text);
            text = requirementOfWheel(text);
        }
        const std::optional<Requirement> requirement = Requirement::parse(text);
        if (!requirement)
            throw InputError(Message::tr("\"%1\" is not a requirement.").arg(as::text(text.left(100))));
        if (!requirement->url.isEmpty() && !QUrl(requirement->url).path().endsWith(u".whl"))
            refuseBuild(requirement->url);
        (isLimit ? change_.limits : request_.requirements).append(text);
    }

    const Disk& disk_;
    QString workingFolder_;
    int files_ = 0;
    WheelRequest request_;
    PackageChange change_{.leavesProject = true, .isAsTyped = true};
};

} // namespace

QStringList wordsOfPastedCommand(QString line) {
    static const QRegularExpression continuation(R"([\\^`]\r?\n)");
    static const QRegularExpression singlyQuoted(R"((?<!\S)'([^'"]*)'(?!\S))");
    static const QRegularExpression comment(R"(\s#\s.*)");
    return QProcess::splitCommand(
        line.replace(continuation, " ").remove(comment).replace(singlyQuoted, R"("\1")"));
}

PackageChange readPipArguments(const Disk& disk, const QString& folder, QStringList arguments) {
    static const QRegularExpression pip(R"((?:\A|[/\\!%])pip[\d.]*(?:\.exe)?\z)",
                                        QRegularExpression::CaseInsensitiveOption);
    const qsizetype verb = arguments.indexOf("install");
    if (verb == 0 || (verb > 0 && arguments[verb - 1].contains(pip)))
        arguments = arguments.mid(verb + 1);
    else if (verb > 0 ||
             (arguments.size() > 1 && arguments.first().contains(pip) && arguments[1] == u"uninstall"))
        throw InputError(Message::tr("Only a pip install can be tried."));
    Reader reader(disk);
    reader.readWords(arguments, folder, false);
    return reader.finish();
}

} // namespace envscope
