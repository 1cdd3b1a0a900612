#include "core/imports/read_ahead.h"

#include "core/imports/deep_pass.h"

namespace envscope {
namespace {

using syntax::Kind;
using syntax::Node;

constexpr int maxImportDepth = 100;

class Reader {
public:
    Reader(const Replayer& replayer, std::shared_ptr<const std::atomic_bool> isOver)
        : disk_(replayer.python().disk().fileSystem(), replayer.python().disk().drives(), unheard_),
          finder_(disk_, replayer.python().extensionSuffixes()), path_(replayer.startPath()),
          site_(replayer.python().environment().sitePackages),
          options_(outlineOptionsFor(replayer.python().environment())), outlines_(replayer.outlines()),
          isOver_(std::move(isOver)) {}

    void read(const QStringList& tops) {
        for (const QString& top : tops) {
            import(top.toStdString(), 0);
            forgetFiles();
        }
        for (const QString& top : tops) {
            for (const QString& folder : isPublicName(top) ? import(top.toStdString(), 0) : QStringList())
                readSubmodules(top, folder);
            forgetFiles();
        }
    }

private:
    /// None is read twice.
    void forgetFiles() const { disk_.release(site_); }

    void readSubmodules(const QString& top, const QString& folder) {
        for (const QString& name : finder_.modulesIn(folder)) {
            if (isPublicName(name))
                import(QString(top + u'.' + name).toStdString(), 0);
        }
    }

    /// Gives its `__path__`.
    QStringList import(const std::string& name, int depth) {
        if (*isOver_ || name.empty() || depth > maxImportDepth)
            return {};
        if (const auto known = folders_.find(name); known != folders_.end())
            return known->second;
        const size_t dot = name.rfind('.');
        const std::string parent = dot == std::string::npos ? std::string() : name.substr(0, dot);
        const QStringList path = parent.empty() ? path_ : import(parent, depth + 1);
        const ModuleFinder::Found found = finder_.find(path, py::qt(py::lastPartOf(name)));
        if (folders_.emplace(name, found.folders).second && found.file.endsWith(u".py")) {
            if (const std::shared_ptr<const Outline> outline = outlineOf(found.file))
                follow(outline->body(), found.folders.isEmpty() ? parent : name, depth + 1);
        }
        return found.folders;
    }

    std::shared_ptr<const Outline> outlineOf(const QString& file) {
        if (const std::optional<Outlines::File> known = outlines_.remembered(file, options_))
            return known->outline;
        const std::optional<MappedFile> source = finder_.read(file).value;
        if (!source)
            return nullptr;
        const Outlines::File read = outlines_.of(source->bytes, options_);
        outlines_.remember(file, options_, read);
        return read.outline;
    }

    /// What lies behind a condition is left to the interpreter.
    void follow(const Node& block, const std::string& package, int depth) {
        for (const Node& statement : block.children()) {
            if (statement.is(Kind::Try))
                follow(statement[0], package, depth);
            else if (statement.is(Kind::Import))
                importEach(statement, {}, depth);
            else if (statement.is(Kind::ImportFrom))
                importFrom(statement, py::resolveName(statement.text(), package), depth);
        }
    }

    void importFrom(const Node& statement, const std::string& module, int depth) {
        if (!import(module, depth).isEmpty())
            importEach(statement, module + '.', depth);
    }

    void importEach(const Node& statement, const std::string& lead, int depth) {
        for (const Node& alias : statement.children())
            import(lead + std::string(alias.text()), depth);
    }

    /// A file that the interpreter never asks for must not leave a notice.
    Notices unheard_;
    Disk disk_;
    ModuleFinder finder_;
    QStringList path_;
    QString site_;
    Outline::Options options_;
    Outlines& outlines_;
    std::shared_ptr<const std::atomic_bool> isOver_;
    std::unordered_map<std::string, QStringList> folders_;
};

} // namespace

ReadAhead::ReadAhead(const Replayer& replayer, const QStringList& tops, const IdleCore& idleCore) {
    if (!idleCore || replayer.finder() == nullptr)
        return;
    idleCore([reader = std::make_shared<Reader>(replayer, isOver_), tops] {
        try {
            reader->read(tops);
        } catch (const std::exception&) {
            return; // The interpreter will meet it too, and say so.
        }
    });
}

} // namespace envscope
